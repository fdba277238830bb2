import { dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Actor } from '../identity';
import { type Assignment, spanOf } from './assignments';
import { visitMoved } from './events';
import { recordEvent } from './history';
import { holdVisit } from './holds';
import type { VisitRow } from './visit-rows';

function memberNames(works: readonly Assignment[]): string[] {
  return [...new Set(works.map((work) => work.staff_name))];
}

export function staysPut({ items }: VisitRow, assignments: readonly Assignment[]): boolean {
  return items.every(
    ({ staff_id, starts_at }, at) =>
      staff_id === assignments[at]?.staff_id && starts_at === assignments[at].starts_at,
  );
}

/** Gives a visit new times or members. Its status and prices stay. */
export async function reassign(
  trx: Knex,
  visit: VisitRow,
  assignments: readonly Assignment[],
  actor: Actor,
): Promise<void> {
  if (staysPut(visit, assignments)) return;
  const { items, starts_at: from } = visit;
  const span = spanOf(assignments);
  const formerStaffIds = items.map(({ staff_id }) => staff_id);
  const hasSameMembers = formerStaffIds.every((id, index) => id === assignments[index]?.staff_id);
  const members = hasSameMembers ? null : { from: memberNames(items), to: memberNames(assignments) };

  for (const [index, item] of items.entries()) {
    const { price: _, ...assignment } = assignments[index] as Assignment;
    const usual_duration =
      item.usual_duration ?? (assignment.duration === item.duration ? null : item.duration);
    await item.$query(trx).patch({ ...assignment, usual_duration });
  }
  const isAnotherDay = dayOf(span.starts_at) !== dayOf(from);
  await visit.$query(trx).patch({
    ...span,
    ...(isAnotherDay && { arrived_at: null, started_at: null }),
    sequence: visit.sequence + 1,
  });
  await holdVisit(trx, visit);
  const change = await recordEvent(trx, visit, actor, 'moved', { from, to: span.starts_at, members });
  await actor.emit(trx, visitMoved, { ...change, formerStaffIds });
}
