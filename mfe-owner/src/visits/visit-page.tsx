import { getVisit, isApiError, OPEN_STATUSES, paths, type Visit } from '@nikhaar/contract';
import {
  BackLink,
  Button,
  Card,
  EmptyState,
  ErrorState,
  media,
  PageHeader,
  PageSpinner,
} from '@nikhaar/shared-ui';
import { onFirstClick, useFilters } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull, LIVE } from '@nikhaar/shared-ui/data';
import { PageMeta, VisitHistory } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { styled } from 'styled-components';
import { VisitDeposit } from '../deposits/visit-deposit';
import { DueNotice } from '../kit/due-notice';
import { LatestNotes } from '../kit/latest-notes';
import { NotesNotice } from '../kit/notes-notice';
import { ChangeClient } from './change-client';
import { RepeatDialog } from './desk/repeat-dialog';
import { useVisitActions, VisitActions } from './desk/visit-actions';
import { DeskBill } from './desk-bill';
import { VisitFacts } from './visit-facts';

const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 16px;
`;

const Columns = styled(Stack)`
  ${media.desktop} {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
`;

const Buttons = styled(Card)`
  display: grid;
  gap: 8px;
`;

function ActionButtons({ visit }: { visit: Visit }): ReactNode {
  const { itemsFor, isBusy } = useVisitActions();
  const items = itemsFor(visit);
  return (
    items.length > 0 && (
      <Buttons role="group" aria-label="Actions">
        {items.map(({ label, icon: Icon, danger, onSelect }, index) => (
          <Button
            key={label}
            variant={danger ? 'danger' : index === 0 ? 'primary' : 'outline'}
            disabled={isBusy(visit)}
            onClick={onFirstClick(onSelect)}
          >
            <Icon />
            {label}
          </Button>
        ))}
      </Buttons>
    )
  );
}

export function Component(): ReactNode {
  const { id = '' } = useParams();
  const filters = useFilters();
  const {
    data: visit,
    error,
    refetch,
  } = useQuery({ ...apiQueryOrNull(getVisit, { params: { id } }), ...LIVE });

  function content(): ReactNode {
    if (visit === null || isApiError(error, 400)) {
      return (
        <EmptyState
          titleAs="h1"
          title="Appointment not found"
          text="None of your salons has an appointment with that number."
        />
      );
    }
    if (!visit) return error ? <ErrorState titleAs="h1" error={error} onRetry={refetch} /> : <PageSpinner />;
    return (
      <VisitActions>
        <PageHeader title={visit.client_name} subtitle={`Appointment #${visit.id} at ${visit.salon.name}`}>
          {visit.client_id && <ChangeClient visit={visit} clientId={visit.client_id} />}
        </PageHeader>
        <Columns>
          <Stack>
            {visit.client_id && <NotesNotice clientId={visit.client_id} />}
            {visit.client_id && <LatestNotes clientId={visit.client_id} />}
            {visit.client_id && OPEN_STATUSES.includes(visit.status) && (
              <DueNotice clientId={visit.client_id} />
            )}
            <VisitFacts visit={visit} />
            {visit.deposit_amount !== null && <VisitDeposit visit={visit} />}
            <DeskBill visit={visit} />
          </Stack>
          <Stack>
            <ActionButtons visit={visit} />
            <VisitHistory history={visit.history} />
          </Stack>
        </Columns>
        {filters.get('repeat') && (
          <RepeatDialog visit={visit} onClose={() => filters.set({ repeat: undefined })} />
        )}
      </VisitActions>
    );
  }

  return (
    <>
      <PageMeta title={visit ? `Appointment #${visit.id}` : 'Appointment'} noindex />
      <BackLink to={paths.ownerVisits}>All appointments</BackLink>
      {content()}
    </>
  );
}
