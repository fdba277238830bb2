import { HOLDING_STATUSES, isoOf, type Visit } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { VisitEventRow, type VisitItemRow, VisitRow } from '../features/visits/visit-rows';

/** The ids of the visits that are wrong in each way. */
export interface Audit {
  overlapping: number[];
  halfWritten: number[];
  notAsAcknowledged: number[];
}

export const SOUND: Audit = { overlapping: [], halfWritten: [], notAsAcknowledged: [] };

function shareMember(a: VisitItemRow, b: VisitItemRow): boolean {
  return a.staff_id === b.staff_id && a.starts_at < b.held_until && b.starts_at < a.held_until;
}

function overlap(a: VisitRow, b: VisitRow): boolean {
  if (a.customer_id === b.customer_id && a.starts_at < b.ends_at && b.starts_at < a.ends_at) return true;
  return a.items.some((item) => b.items.some((other) => shareMember(item, other)));
}

/** Reads the stored rows themselves, and none of the code that decides what is free. */
export async function auditDiary(db: Knex, acknowledged: Map<number, Visit>): Promise<Audit> {
  const visits = await VisitRow.query(db).withGraphFetched('items');
  const events = new Set(
    (await VisitEventRow.query(db)).map((event) => `${event.appointment_id} ${event.kind}`),
  );
  const holding = visits.filter(({ status }) => HOLDING_STATUSES.includes(status));
  const stored = new Map(visits.map((visit) => [visit.id, visit]));

  const isWhole = ({ id, items, status, starts_at, total_price }: VisitRow): boolean =>
    Math.min(...items.map((item) => item.starts_at)) === starts_at &&
    items.reduce((sum, item) => sum + item.price, 0) === total_price &&
    events.has(`${id} booked`) &&
    events.has(`${id} cancelled`) === (status === 'cancelled');
  const isKept = ({ id, date, status }: Visit): boolean => {
    const row = stored.get(id);
    return row?.status === status && isoOf(row.starts_at) === date;
  };
  const idsOf = (list: { id: number }[]): number[] => list.map(({ id }) => id);

  return {
    overlapping: idsOf(
      holding.filter((visit) => holding.some((other) => other !== visit && overlap(visit, other))),
    ),
    halfWritten: idsOf(visits.filter((visit) => !isWhole(visit))),
    notAsAcknowledged: idsOf([...acknowledged.values()].filter((visit) => !isKept(visit))),
  };
}
