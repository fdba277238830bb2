import { OPEN_STATUSES, paths, type Visit, type VisitStatus } from '@nikhaar/contract';
import { Button, ButtonLink, formatDate, formatTime, Menu } from '@nikhaar/shared-ui';
import { onFirstClick } from '@nikhaar/shared-ui/dashboard';
import { formatVisitPrice, StatusBadge } from '@nikhaar/shared-ui/salon';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { isBeforeItsDay, membersOf, servicesOf } from '../../kit/describe-visit';
import { useVisitActions } from '../desk/visit-actions';
import { RowActions, Table } from './visit-table-styles';

export interface TableLook {
  showSalon?: boolean;
  /** Statuses that each row offers as buttons, for a list that is there to be worked through. */
  quick?: readonly { status: VisitStatus; label: string }[];
}

export function VisitTable({ visits, ...look }: TableLook & { visits: readonly Visit[] }): ReactNode {
  return (
    <Table aria-label="Appointments">
      <thead>
        <tr>
          <th>Date &amp; Time</th>
          {look.showSalon && <th>Salon</th>}
          <th>Customer</th>
          <th>Service</th>
          <th>Status</th>
          <th>Actions</th>
        </tr>
      </thead>
      <tbody>
        {visits.map((visit) => (
          <Row key={visit.id} visit={visit} {...look} />
        ))}
      </tbody>
    </Table>
  );
}

function Row({ visit, showSalon, quick = [] }: TableLook & { visit: Visit }): ReactNode {
  const { itemsFor, ask, isBusy } = useVisitActions();
  const to = paths.ownerVisit(visit.id);
  const canBill =
    quick.length === 0 && OPEN_STATUSES.includes(visit.status) && !isBeforeItsDay(visit, Date.now());
  return (
    <tr data-quick={quick.length > 0}>
      <td data-cell="when">
        {formatDate(visit.date)} <small>{formatTime(visit.date)}</small>
      </td>
      {showSalon && <td data-cell="salon">{visit.salon.name}</td>}
      <td data-cell="client">
        <Link to={to}>
          <strong>{visit.status === 'cancelled' ? <s>{visit.client_name}</s> : visit.client_name}</strong>{' '}
          <small>#{visit.id}</small>
        </Link>
      </td>
      <td data-cell="service">
        {servicesOf(visit)}
        <small>
          {membersOf(visit)} · {formatVisitPrice(visit)}
        </small>
      </td>
      <td data-cell="status">
        <StatusBadge status={visit.status} />
      </td>
      <td data-cell="actions">
        <RowActions>
          {quick.map(({ status, label }, index) => (
            <Button
              key={status}
              size="small"
              variant={index === 0 ? 'primary' : 'outline'}
              disabled={isBusy(visit)}
              onClick={onFirstClick(() => ask({ visit, kind: 'status', status }))}
            >
              {label}
            </Button>
          ))}
          {canBill && (
            <ButtonLink
              size="small"
              variant="outline"
              aria-label={`Bill ${visit.client_name}`}
              to={paths.newSale({ salon: visit.salon_id, visit: visit.id })}
            >
              Bill
            </ButtonLink>
          )}
          <Menu
            label={`Actions for ${visit.client_name}`}
            busy={isBusy(visit)}
            items={[...itemsFor(visit), { label: 'View Details', icon: FileText, to }]}
          />
        </RowActions>
      </td>
    </tr>
  );
}
