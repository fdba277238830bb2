import type { Knex } from 'knex';
import type { Actor } from '../identity';
import { chosenClient } from '../salon';
import type { VisitRow } from '../visits';
import { visitGivenAway } from '../visits';
import { nameVisit } from './name-visits';

/** An account that booked the visit keeps it, and no account gains it. */
export async function giveToClient(
  trx: Knex,
  visit: VisitRow,
  clientId: number,
  actor: Actor,
): Promise<void> {
  if (clientId === visit.client_id) return;
  await nameVisit(trx, visit, await chosenClient(trx, visit.salon_id, clientId), actor);
  await actor.emit(trx, visitGivenAway, { visit, actor });
}
