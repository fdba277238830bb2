import { type Gender, OPEN_STATUSES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { MemberRow } from '../../db/models/member';
import type { VisitRow } from '../../db/models/visit';
import { conflict } from '../../http/refusals';
import { displayPhone } from '../../phone';
import type { Actor } from '../accounts/actor';
import type { Wish } from '../scheduling/steps';
import { refuseOverlap } from './customer-limits';
import { visitMoved } from './events';
import { recordEvent } from './history';
import { endOf } from './insert-visit';
import { type Assignment, placeOnline } from './place-online';
import { cutoffOf } from './present';
import { alreadyFinal, alreadyStarted } from './status';

export interface Move {
  date?: number;
  staff_id?: number | null;
  staff_gender?: Gender | null;
}

/** The wish that a move is held to: a new one, or else the stored one while that member is on the team. */
export async function wishForMove(
  db: Knex,
  visit: VisitRow,
  { staff_id: staffId, staff_gender: gender = visit.wanted_gender }: Move,
): Promise<Wish> {
  if (staffId !== undefined) return { staffId, gender };
  const member = await MemberRow.query(db).findOne({ id: visit.wanted_staff_id, deleted_at: null });
  return { staffId: member?.id ?? null, gender };
}

function memberNames(works: readonly Assignment[]): string[] {
  return [...new Set(works.map((work) => work.staff_name))];
}

/** Gives a visit new times or members. Its status, prices and lengths stay. */
export async function reassign(
  trx: Knex,
  visit: VisitRow,
  assignments: readonly Assignment[],
  actor: Actor,
): Promise<void> {
  const { items, starts_at: from } = visit;
  const to = (assignments[0] as Assignment).starts_at;
  const hasSameMembers = items.every((item, index) => item.staff_id === assignments[index]?.staff_id);
  if (hasSameMembers && from === to) return;

  const members = hasSameMembers ? null : { from: memberNames(items), to: memberNames(assignments) };
  for (const [index, item] of items.entries()) await item.$query(trx).patch({ ...assignments[index] });
  await visit.$query(trx).patch({ starts_at: to, ends_at: endOf(to, items), sequence: visit.sequence + 1 });
  await actor.emit(trx, visitMoved, await recordEvent(trx, visit, actor, 'moved', { from, to, members }));
}

/** The desk may have gone against a wish, so repeating it can still be a change. */
function keepsMembers(
  { wanted_staff_id, wanted_gender, items }: VisitRow,
  { staff_id: staffId, staff_gender = wanted_gender }: Move,
): boolean {
  if (staff_gender !== wanted_gender) return false;
  if (staffId === undefined) return true;
  return staffId === wanted_staff_id && items.every((item) => staffId === null || item.staff_id === staffId);
}

export async function moveOnline(trx: Knex, visit: VisitRow, move: Move, actor: Actor): Promise<void> {
  const { now } = actor;
  const { salon } = visit;
  if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);
  if (now >= visit.starts_at) throw alreadyStarted();

  const startsAt = move.date ?? visit.starts_at;
  if (startsAt === visit.starts_at && keepsMembers(visit, move)) return;
  if (now > cutoffOf(visit)) {
    const phone = displayPhone(salon.phone);
    throw conflict(
      'past_cutoff',
      `It is too late to move this appointment online. Please call the salon on ${phone}.`,
    );
  }

  const wish = await wishForMove(trx, visit, move);
  const assignments = await placeOnline(trx, {
    salon,
    quotes: visit.items,
    wish,
    startsAt,
    now,
    moving: visit,
  });
  await refuseOverlap(trx, { ...visit, starts_at: startsAt, ends_at: endOf(startsAt, visit.items) });
  await visit.$query(trx).patch({ wanted_staff_id: wish.staffId, wanted_gender: wish.gender });
  await reassign(trx, visit, assignments, actor);
}
