import { randomBytes } from 'node:crypto';
import type { Day, SharedPackages } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { notFound } from '../../platform/http/refusals';
import { displayPhone } from '../../platform/phone';
import { ClientRow, SalonRow } from '../salon';
import { entriesOf, presentPackagesOf } from './present';

/** The caller holds the salon's lock. */
export async function linkOf(trx: Knex, client_id: number, renew: boolean, now: number): Promise<string> {
  const links = (): Knex.QueryBuilder => trx('package_links').where({ client_id });
  if (renew) await links().delete();
  const earlier = await links().orderBy('id').first('token');
  if (earlier) return earlier.token;
  const token = randomBytes(16).toString('hex');
  await trx('package_links').insert({ client_id, token, created_at: now });
  return token;
}

export async function packagesBehind(db: Knex, token: string, today: Day): Promise<SharedPackages> {
  const client = await ClientRow.query(db)
    .whereIn('id', db('package_links').select('client_id').where({ token }))
    .first();
  if (!client) throw notFound('Link');
  const salon = await SalonRow.query(db).findById(client.salon_id).throwIfNotFound();

  const packages: SharedPackages['packages'] = [];
  for (const held of await presentPackagesOf(db, client.id, today)) {
    const isOwn = held.client.id === client.id;
    packages.push({
      ...held,
      shared_by: isOwn ? null : held.client.name,
      entries: isOwn ? await entriesOf(db, held) : [],
    });
  }
  return {
    salon: {
      id: salon.id,
      name: salon.name,
      phone: displayPhone(salon.phone),
      is_active: salon.listing_status === 'approved',
    },
    client_name: client.name,
    packages,
  };
}
