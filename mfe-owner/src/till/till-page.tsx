import {
  getSalonClient,
  getTill,
  getVisit,
  MAX_SALE_VISITS,
  OPEN_STATUSES,
  paths,
  type Visit,
} from '@nikhaar/contract';
import {
  ButtonLink,
  ConfirmDialog,
  EmptyState,
  ErrorState,
  formatDateTime,
  PageSpinner,
} from '@nikhaar/shared-ui';
import { apiQuery, apiQueryOrNull } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQueries, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { isBeforeItsDay } from '../kit/describe-visit';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { startDraft } from './draft/draft';
import { Till } from './till';
import { TillHead } from './till-layout';

function idsIn(text: string | null): number[] {
  return [...new Set(text?.match(/[1-9]\d{0,8}/g)?.map(Number))].slice(0, MAX_SALE_VISITS);
}

function EarlyQuestion({ visits }: { visits: readonly Visit[] }): ReactNode {
  const navigate = useNavigate();
  const [early, setEarly] = useState(() =>
    visits.find((visit) => !visit.sale_id && isBeforeItsDay(visit, Date.now())),
  );
  return (
    early && (
      <ConfirmDialog
        open
        title="Check out before its day?"
        confirmLabel="Check Out Now"
        cancelLabel="Not Yet"
        onConfirm={() => setEarly(undefined)}
        onClose={() => navigate(paths.ownerVisit(early.id), { replace: true })}
      >
        <p>
          {early.client_name} is booked for {formatDateTime(early.date)}, and checking out completes the
          appointment now. To take money ahead, record an advance on the appointment's page.
        </p>
      </ConfirmDialog>
    )
  );
}

interface OpeningProps {
  choice: SalonChoice;
  visitIds: number[];
  clientId: number | undefined;
}

/** Loads what the address names. A visit or a client says which salon the sale is in, whichever was last chosen. */
function Opening({ choice, visitIds, clientId }: OpeningProps): ReactNode {
  const fresh = { staleTime: 0, refetchOnReconnect: false };
  const visitQueries = useQueries({
    queries: visitIds.map((id) => ({ ...apiQueryOrNull(getVisit, { params: { id } }), ...fresh })),
  });
  const clientQueries = useQueries({
    queries: (clientId ? [clientId] : []).map((id) => ({
      ...apiQueryOrNull(getSalonClient, { params: { id } }),
      ...fresh,
    })),
  });
  const named = [...visitQueries, ...clientQueries];
  const salonId = named[0]?.data?.salon_id ?? choice.salon.id;
  const till = useQuery({
    ...apiQuery(getTill, { params: { id: salonId } }),
    staleTime: 0,
    refetchOnWindowFocus: true,
  });
  const visits = visitQueries.flatMap(({ data }) => data ?? []);
  const waiting = [...named, till].filter(({ data }) => data === undefined);
  const failed = waiting.find(({ error }) => error);
  const closed = visits.find(({ status, sale_id }) => !OPEN_STATUSES.includes(status) && !sale_id);

  function obstacle(): ReactNode {
    if (failed) return <ErrorState error={failed.error} onRetry={failed.refetch} />;
    if (waiting.length > 0 || named.some(({ isFetchedAfterMount }) => !isFetchedAfterMount))
      return <PageSpinner />;
    if (named.some(({ data }) => data?.salon_id !== salonId)) {
      return (
        <EmptyState
          title="There is nothing to bill here"
          text="This address names an appointment or a client that the salon does not have."
        >
          <ButtonLink to={paths.newSale()}>Start an Empty Bill</ButtonLink>
        </EmptyState>
      );
    }
    return (
      closed && (
        <EmptyState
          title="This appointment is closed"
          text={`The appointment of ${closed.client_name} is no longer open, so it cannot be billed.`}
        >
          <ButtonLink to={paths.ownerVisit(closed.id)}>Open the Appointment</ButtonLink>
        </EmptyState>
      )
    );
  }

  const instead = obstacle();
  if (instead || !till.data) {
    return (
      <>
        <TillHead />
        {instead}
      </>
    );
  }
  const name = [salonId, visitIds, clientId].join(' ');
  return (
    <>
      <Till
        key={name}
        name={name}
        salonId={salonId}
        till={till.data}
        start={startDraft(visits, clientId ?? null)}
        salonPicker={named.length === 0 && <SalonPicker {...choice} />}
      />
      <EarlyQuestion visits={visits} />
    </>
  );
}

export function Component(): ReactNode {
  const [params] = useSearchParams();
  const visitIds = idsIn(params.get('visit'));
  const [clientId] = idsIn(params.get('client'));
  return (
    <>
      <PageMeta title="New Sale" noindex />
      <SalonGate title="New Sale" purpose="make a sale">
        {(choice) => (
          <Opening key={`${visitIds} ${clientId}`} choice={choice} visitIds={visitIds} clientId={clientId} />
        )}
      </SalonGate>
    </>
  );
}
