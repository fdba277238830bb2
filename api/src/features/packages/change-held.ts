// The caller of each of these holds the salon's lock.
import { type Day, dayOf, formatDay } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, invalid } from '../../platform/http/refusals';
import { ClientRow } from '../salon';
import { type EntrySource, enter } from './ledger';
import type { ClientPackageRow } from './package-rows';

export async function extendPackage(
  trx: Knex,
  held: ClientPackageRow,
  expires_on: Day,
  source: EntrySource,
): Promise<void> {
  if (expires_on === held.expires_on) return;
  if (held.remaining === 0) throw conflict('wrong_status', `Nothing is left of ${held.name} to extend`);
  if (!held.expires_on) throw invalid('expires_on', `${held.name} never expires`);
  if (expires_on < held.expires_on) {
    throw invalid(
      'expires_on',
      `Choose a day after ${formatDay(held.expires_on, 'd MMM yyyy')}. A package cannot be shortened`,
    );
  }
  if (expires_on < dayOf(source.created_at)) throw invalid('expires_on', 'That day has already passed');
  await enter(trx, held, { kind: 'extended', amount: 0, worth: 0, expires_on }, source);
}

export async function sharePackage(
  trx: Knex,
  held: ClientPackageRow,
  clientIds: number[],
  now: number,
): Promise<void> {
  const known = await ClientRow.query(trx).select('id').findByIds(clientIds).where('salon_id', held.salon_id);
  const knownIds = new Set(known.map(({ id }) => id));
  const stranger = clientIds.findIndex((id) => !knownIds.has(id));
  if (stranger >= 0) throw invalid(`shared_with.${stranger}`, "That client is not one of this salon's");

  const own = { client_package_id: held.id };
  await trx('package_shares').where(own).delete();
  for (const { id } of known) {
    if (id !== held.client_id) await trx('package_shares').insert({ ...own, client_id: id, created_at: now });
  }
}

/** For a merge. Links that were sent to either record go on working. */
export async function movePackagesOfClient(trx: Knex, from: number, to: number): Promise<void> {
  for (const table of ['client_packages', 'package_links']) {
    await trx(table).where('client_id', from).update({ client_id: to });
  }
  const owned = await trx('client_packages').where('client_id', to).pluck('id');
  const shared = await trx('package_shares').where('client_id', to).pluck('client_package_id');
  await trx('package_shares').where('client_id', from).whereIn('client_package_id', shared).delete();
  await trx('package_shares').where('client_id', from).update({ client_id: to });
  await trx('package_shares').where('client_id', to).whereIn('client_package_id', owned).delete();
}

/** For a client who is being deleted, and holds no package of their own. */
export async function dropSharesOfClient(trx: Knex, client_id: number): Promise<void> {
  for (const table of ['package_shares', 'package_links']) await trx(table).where({ client_id }).delete();
}
