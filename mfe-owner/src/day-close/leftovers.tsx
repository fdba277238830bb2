import { paths, type Visit } from '@nikhaar/contract';
import { Button, Card, formatDateTime, formatPrice, Menu, Muted } from '@nikhaar/shared-ui';
import { Inline, onFirstClick, Row, RowDetails } from '@nikhaar/shared-ui/dashboard';
import { StatusBadge } from '@nikhaar/shared-ui/salon';
import { FileText, ReceiptIndianRupee, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { membersOf, servicesOf } from '../kit/describe-visit';
import { Lines } from '../kit/headed';
import { useVisitActions } from '../visits/desk/visit-actions';

interface LeftoversProps {
  visits: readonly Visit[];
  /** The page holds the dialog, so that it outlives the row and the list. */
  onSettle: (visit: Visit) => void;
}

function Leftover({ visit, onSettle }: { visit: Visit } & Pick<LeftoversProps, 'onSettle'>): ReactNode {
  const { ask, isBusy } = useVisitActions();
  const more = [
    {
      label: 'Open in the Till',
      icon: ReceiptIndianRupee,
      to: paths.newSale({ salon: visit.salon_id, visit: visit.id }),
    },
    { label: 'View Details', icon: FileText, to: paths.ownerVisit(visit.id) },
    {
      label: 'Cancel Appointment',
      icon: X,
      danger: true,
      onSelect: (): void => ask({ visit, kind: 'status', status: 'cancelled' }),
    },
  ];
  return (
    <Row as="li" aria-label={visit.client_name}>
      <RowDetails>
        <Inline>
          <strong>{visit.client_name}</strong>
          {visit.status === 'pending' && <StatusBadge status="pending" />}
        </Inline>
        <Muted>
          {formatDateTime(visit.date)} · {servicesOf(visit)} · {membersOf(visit)} ·{' '}
          {formatPrice(visit.total_price, visit.price_from)}
        </Muted>
      </RowDetails>
      <Inline>
        <Button disabled={isBusy(visit)} onClick={() => onSettle(visit)}>
          Settle
        </Button>
        <Button
          variant="outline"
          disabled={isBusy(visit)}
          onClick={onFirstClick(() => ask({ visit, kind: 'status', status: 'no_show' }))}
        >
          No-show
        </Button>
        <Menu label={`Actions for ${visit.client_name}`} items={more} busy={isBusy(visit)} />
      </Inline>
    </Row>
  );
}

/** Visits that have ended and are still open. It needs `VisitActions` around it. */
export function Leftovers({ visits, onSettle }: LeftoversProps): ReactNode {
  return (
    <Card $flush>
      <Lines aria-label="Appointments to settle">
        {visits.map((visit) => (
          <Leftover key={visit.id} visit={visit} onSettle={onSettle} />
        ))}
      </Lines>
    </Card>
  );
}
