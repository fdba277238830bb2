import type { Knex } from 'knex';
import type { Actor } from '../identity';
import type { Assignment } from './assignments';
import { visitMoved } from './events';
import { recordEvent } from './history';
import { endOf } from './insert-visit';
import type { VisitRow } from './visit-rows';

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
  const formerStaffIds = items.map(({ staff_id }) => staff_id);
  for (const [index, item] of items.entries()) await item.$query(trx).patch({ ...assignments[index] });
  await visit.$query(trx).patch({ starts_at: to, ends_at: endOf(to, items), sequence: visit.sequence + 1 });
  const change = await recordEvent(trx, visit, actor, 'moved', { from, to, members });
  await actor.emit(trx, visitMoved, { ...change, formerStaffIds });
}
