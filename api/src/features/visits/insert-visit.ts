import { randomUUID } from 'node:crypto';
import { MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { PartialModelRow } from 'objection';
import { durationOf } from '../../schedule/free-times';
import type { Quote } from '../../schedule/steps';
import type { Actor } from '../identity';
import type { ClientRow, SalonRow } from '../salon';
import type { Assignment } from './assignments';
import { recordBooking } from './history';
import { VisitItemRow, VisitRow } from './visit-rows';

export interface NewVisit {
  salon: SalonRow;
  client: ClientRow;
  quotes: readonly Quote[];
  /** One for each quote. */
  assignments: readonly Assignment[];
  columns: PartialModelRow<VisitRow> & Pick<VisitRow, 'status' | 'source' | 'starts_at'>;
}

export function quotedTotalOf(quotes: readonly Quote[]): number {
  return quotes.reduce((sum, quote) => sum + quote.price, 0);
}

export function endOf(startsAt: number, quotes: readonly Quote[]): number {
  return startsAt + durationOf(quotes) * MINUTE_MS;
}

/** Stores a visit whose time has been found free, freezing its prices, lengths and cut-off. Returns it with its parts. */
export async function insertVisit(trx: Knex, details: NewVisit, actor: Actor): Promise<VisitRow> {
  const { salon, client, quotes, assignments, columns } = details;
  const visit = await VisitRow.query(trx).insertAndFetch({
    salon_id: salon.id,
    client_id: client.id,
    client_name: client.name,
    ends_at: endOf(columns.starts_at, quotes),
    total_price: quotedTotalOf(quotes),
    cutoff_minutes: salon.cancel_cutoff_minutes,
    uid: randomUUID(),
    created_at: actor.now,
    ...columns,
  });
  const items = quotes.map((quote, position) => ({
    ...quote,
    ...assignments[position],
    position,
    appointment_id: visit.id,
  }));
  await trx(VisitItemRow.tableName).insert(items);
  Object.assign(visit, { items, salon, client, settlements: [] });
  await recordBooking(trx, visit, actor);
  return visit;
}
