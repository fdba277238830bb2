import { randomUUID } from 'node:crypto';
import { MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { PartialModelRow } from 'objection';
import { durationOf } from '../../schedule/free-times';
import type { Quote } from '../../schedule/steps';
import type { Actor } from '../identity';
import type { ClientRow, SalonRow } from '../salon';
import { type Assignment, spanOf, worksOf } from './assignments';
import { recordBooking } from './history';
import { addHolds } from './holds';
import { VisitItemRow, VisitRow } from './visit-rows';

export interface NewVisit {
  salon: SalonRow;
  client: ClientRow;
  quotes: readonly Quote[];
  /** One for each quote. */
  assignments: readonly Assignment[];
  columns: PartialModelRow<VisitRow> & Pick<VisitRow, 'status' | 'source'>;
}

export function quotedTotalOf(quotes: readonly { price: number }[]): number {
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
    ...spanOf(assignments),
    total_price: quotedTotalOf(assignments),
    cutoff_minutes: salon.cancel_cutoff_minutes,
    uid: randomUUID(),
    created_at: actor.now,
    ...columns,
  });
  const items = worksOf(quotes, assignments).map((work, position) => ({
    ...work,
    position,
    appointment_id: visit.id,
  }));
  await trx(VisitItemRow.tableName).insert(items);
  await addHolds(trx, { salon_id: salon.id, appointment_id: visit.id }, items);
  Object.assign(visit, { items, salon, client, settlements: [] });
  await recordBooking(trx, visit, actor);
  return visit;
}
