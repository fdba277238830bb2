import { listUnsettledVisits, paths } from '@nikhaar/contract';
import { BackLink, EmptyState, PageHeader } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { VisitResults } from '../visits/table/visit-results';

const TITLE = 'End of Day';

const OUTCOMES = [
  { status: 'completed', label: 'Completed' },
  { status: 'no_show', label: 'No-show' },
] as const;

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title={TITLE} noindex />
      <BackLink to={paths.diary()}>Diary</BackLink>
      <SalonGate title={TITLE} purpose="manage appointments">
        {(choice) => <UnsettledVisits choice={choice} />}
      </SalonGate>
    </>
  );
}

function UnsettledVisits({ choice }: { choice: SalonChoice }): ReactNode {
  const input = { params: { id: choice.salon.id }, query: { page: useFilters().page } };
  const visits = useQuery({ ...apiQuery(listUnsettledVisits, input), ...LIVE });
  return (
    <>
      <PageHeader
        title={TITLE}
        subtitle="Appointments that have ended wait here until you say what became of them."
      >
        <SalonPicker {...choice} />
      </PageHeader>
      <VisitResults
        query={visits}
        quick={OUTCOMES}
        empty={<EmptyState title="All settled" text="No past appointment is left open." />}
      />
    </>
  );
}
