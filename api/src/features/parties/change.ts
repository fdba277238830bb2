import { OPEN_STATUSES, type ShownPlan, type VisitStatus } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { notFound } from '../../platform/http/refusals';
import { refuseOverlap, refusePastCutoff } from '../booking';
import type { Actor, UserRow } from '../identity';
import { refuseIfShut, roleAt } from '../salon';
import {
  alreadyFinal,
  alreadyStarted,
  bookingBegun,
  changeStatus,
  loadVisit,
  type OwnVisit,
  reassign,
  spanOf,
  type VisitRow,
  visitsWithParts,
} from '../visits';
import { PartyRow } from './party-row';
import { dayOfDeadline, planAt, type Question } from './plan';

export interface OwnParty {
  party: PartyRow;
  /** In the guests' order. */
  visits: [VisitRow, ...VisitRow[]];
  side: OwnVisit['side'];
}

export async function loadOwnParty(db: Knex, id: number, user: UserRow): Promise<OwnParty> {
  const party = await PartyRow.query(db).findById(id);
  const [first, ...others] = await visitsWithParts(db).where('party_id', id).orderBy('party_position');
  if (!party || !first) throw notFound('Appointment');
  const isCustomer = first.customer_id === user.id;
  if (!isCustomer && !(await roleAt(db, party.salon_id, user))) throw notFound('Appointment');
  return { party, visits: [first, ...others], side: isCustomer ? 'customer' : 'salon' };
}

export function stillComing({ visits }: OwnParty): VisitRow[] {
  const open = visits.filter(({ status }) => OPEN_STATUSES.includes(status));
  if (open.length === 0) throw alreadyFinal(visits[0]);
  return open;
}

/** What to ask the planner for a move. A customer is refused once it is too late for any guest. */
export function moveQuestion(own: OwnParty, readyBy: number, now: number): Question {
  const [{ salon }] = own.visits;
  const coming = stillComing(own);
  refuseIfShut(salon);
  for (const visit of own.side === 'customer' ? coming : []) {
    if (now >= visit.starts_at) throw alreadyStarted();
    refusePastCutoff(visit, now);
  }
  const ignored = { visitIds: coming.map(({ id }) => id) };
  return {
    salon,
    quotes: coming.map(({ items }) => items),
    readyBy,
    now,
    ignored,
    byDesk: own.side === 'salon',
  };
}

export async function replan(
  trx: Knex,
  own: OwnParty,
  { ready_by, plan }: { ready_by: number; plan?: ShownPlan },
  actor: Actor,
): Promise<void> {
  const { now, emit } = actor;
  await emit(trx, bookingBegun, { salonId: own.party.salon_id, day: dayOfDeadline(ready_by), now });
  const { assignments } = await planAt(trx, { ...moveQuestion(own, ready_by, now), shown: plan });
  const moves = stillComing(own).map((visit, at) => ({ visit, to: assignments[at] ?? [] }));
  for (const { visit, to } of moves.sort((a, b) => spanOf(b.to).starts_at - spanOf(a.to).starts_at)) {
    if (own.side === 'customer') await refuseOverlap(trx, { ...visit, ...spanOf(to) });
    await reassign(trx, visit, to, actor);
  }
  await own.party.$query(trx).patch({ ready_by });
}

export async function changeEveryStatus(
  trx: Knex,
  own: OwnParty,
  status: VisitStatus,
  actor: Actor,
): Promise<void> {
  if (own.visits.every((visit) => visit.status === status)) return;
  // Each is read afresh, since a change to one can end the deposit that they share.
  for (const { id } of stillComing(own).sort((a, b) => b.starts_at - a.starts_at))
    await changeStatus(trx, await loadVisit(trx, id), status, actor);
}
