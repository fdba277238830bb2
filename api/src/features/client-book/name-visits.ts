import { OPEN_STATUSES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Actor } from '../identity';
import { moveSalesOfVisit, recountClient } from '../sales';
import { ClientAliasRow, type ClientRow } from '../salon';
import type { VisitTouched } from '../visits';
import { recordEvent, VisitRow } from '../visits';

/** Puts a visit under a client and their name. Its bills go with it, and keep the name that they were issued in. */
export async function nameVisit(trx: Knex, visit: VisitRow, client: ClientRow, actor: Actor): Promise<void> {
  const kind = visit.client_id === client.id ? 'renamed' : 'client_changed';
  const names = { from: visit.client_name, to: client.name };
  if (kind === 'renamed' && names.from === names.to) return;

  if (kind === 'client_changed') await moveSalesOfVisit(trx, visit, client.id);
  await visit
    .$query(trx)
    .patch({ client_id: client.id, client_name: client.name, sequence: visit.sequence + 1 });
  if (kind === 'client_changed' && visit.status === 'completed') await recountClient(trx, client);
  await recordEvent(trx, visit, actor, kind, { names });
}

/** Carries a client's name to their open visits and their next online bookings. Settled visits are history. */
export async function spreadName(trx: Knex, client: ClientRow, actor: Actor): Promise<void> {
  const open = await VisitRow.query(trx).where('client_id', client.id).whereIn('status', OPEN_STATUSES);
  for (const visit of open) await nameVisit(trx, visit, client, actor);
  await ClientAliasRow.query(trx).patch({ corrected: true }).where('client_id', client.id);
}

/** A name that was corrected while the visit was settled belongs on its next receipt. */
export function takeCorrectedName(trx: Knex, { visit, actor }: VisitTouched): Promise<void> {
  return nameVisit(trx, visit, visit.client, actor);
}
