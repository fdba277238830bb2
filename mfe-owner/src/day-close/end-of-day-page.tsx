import { DEFAULT_PER_PAGE, listUnsettledVisits, paths, type Visit } from '@nikhaar/contract';
import { BackLink, ButtonLink, EmptyState, PageHeader, Pagination } from '@nikhaar/shared-ui';
import { Stack, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Wallet } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Loaded } from '../kit/loaded';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { VisitActions } from '../visits/desk/visit-actions';
import { StaleNotice } from '../visits/stale-notice';
import { Leftovers } from './leftovers';
import { SettleDialog } from './settle-dialog';

const TITLE = 'End of Day';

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
  const { id } = choice.salon;
  const { page, set } = useFilters();
  const visits = useQuery({ ...apiQuery(listUnsettledVisits, { params: { id }, query: { page } }), ...LIVE });
  const [settling, setSettling] = useState<Visit>();

  // Settling the last row of the last page leaves that page empty.
  const lastPage = visits.data ? Math.max(1, Math.ceil(visits.data.total / DEFAULT_PER_PAGE)) : page;
  useEffect(() => {
    if (page > lastPage) set({ page: String(lastPage) });
  });

  return (
    <VisitActions>
      <PageHeader
        title={TITLE}
        subtitle="Appointments that have ended wait here until you say what became of them."
      >
        <SalonPicker {...choice} />
        <ButtonLink variant="outline" to={paths.dayClose({ salon: id })}>
          <Wallet />
          Day Close
        </ButtonLink>
      </PageHeader>
      <Loaded query={visits}>
        {({ items, total }) => (
          <Stack>
            <StaleNotice error={visits.error} />
            {total === 0 ? (
              <EmptyState title="All settled" text="No past appointment is left open." />
            ) : (
              <Leftovers visits={items} onSettle={setSettling} />
            )}
            <Pagination page={page} perPage={DEFAULT_PER_PAGE} total={total} />
          </Stack>
        )}
      </Loaded>
      {settling && <SettleDialog visit={settling} onClose={() => setSettling(undefined)} />}
    </VisitActions>
  );
}
