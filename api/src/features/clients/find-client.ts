import type { Knex } from 'knex';
import { keyOf } from '../../db/key';
import { ClientRow } from '../../db/models/client';

/** What makes two records the same client of one salon. The phone is in E.164. */
export interface ClientIdentity {
  name: string;
  phone: string | null;
}

/** Equal for two identities exactly when `findClient` takes them for one, so that many can be matched in memory. */
export function identityKeyOf({ name, phone }: ClientIdentity): string {
  return `${phone ?? ''} ${keyOf(name)}`;
}

/** The client with this phone and this name in any case. A family that shares a phone stays several clients. */
async function findClient(
  db: Knex,
  salonId: number,
  { name, phone }: ClientIdentity,
): Promise<ClientRow | undefined> {
  return ClientRow.query(db)
    .where({ salon_id: salonId, name_key: keyOf(name), phone })
    .orderBy('id')
    .first();
}

/** The caller holds the salon's lock, which is what keeps two desks from adding one person twice. */
export async function findOrAddClient(
  trx: Knex,
  salonId: number,
  { name, phone }: ClientIdentity,
  now: number,
): Promise<ClientRow> {
  const known = await findClient(trx, salonId, { name, phone });
  return (
    known ??
    ClientRow.query(trx).insert({ salon_id: salonId, name, name_key: keyOf(name), phone, created_at: now })
  );
}
