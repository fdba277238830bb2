import { ok } from './caller';
import { openDesk } from './open-desk';

/** The salon of `openDesk`, with members of these names who work all of its hours. */
export async function openPlain(api, [name, ...others], details = {}) {
  const salon = await openDesk(api, details);
  const team = [await ok(salon.owner.put(`/api/staff/${salon.member.id}`, { name, hours: null }))];
  for (const other of others) team.push(await salon.addMember({ name: other }));
  return { ...salon, team };
}
