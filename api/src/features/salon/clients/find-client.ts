import { ApiError } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { keyOf } from '../../../platform/db/key';
import { invalid } from '../../../platform/http/refusals';
import { ClientRow } from './client-rows';

/** What makes two records the same client of one salon. The phone is in E.164. */
export interface ClientIdentity {
  name: string;
  phone: string | null;
}

function twinsOf(db: Knex, salonId: number, { name, phone }: ClientIdentity): QueryBuilder<ClientRow> {
  return ClientRow.query(db)
    .where({ salon_id: salonId, name_key: keyOf(name), phone })
    .orderBy('id');
}

/**
 * The client with this phone and this name in any case, or the one whom the salon has also known by them. A family
 * that shares a phone stays several clients, and a name alone finds nobody.
 */
export async function findClient(
  db: Knex,
  salonId: number,
  { name, phone }: ClientIdentity,
): Promise<ClientRow | undefined> {
  if (!phone) return undefined;
  const aliased = db('client_aliases')
    .select('client_id')
    .where({ user_id: null, name_key: keyOf(name), phone });
  return (
    (await twinsOf(db, salonId, { name, phone }).first()) ??
    ClientRow.query(db).where('salon_id', salonId).whereIn('id', aliased).orderBy('id').first()
  );
}

/** The client that a request's `client_id` names. */
export async function chosenClient(db: Knex, salonId: number, id: number): Promise<ClientRow> {
  const client = await ClientRow.query(db).findOne({ id, salon_id: salonId });
  if (!client) throw invalid('client_id', "That client is not one of this salon's");
  return client;
}

/** The refusal carries the other record's `client_id`, so that a page can offer to merge the two. */
export async function refuseTwin(
  trx: Knex,
  salonId: number,
  identity: ClientIdentity,
  field: keyof ClientIdentity = 'name',
): Promise<void> {
  const twin = await twinsOf(trx, salonId, identity).first();
  if (!twin) return;
  const message = twin.phone
    ? `${twin.name} is already a client with this phone number`
    : `${twin.name} is already a client. Add a phone number to tell the two apart`;
  const refusal = { code: 'client_exists', message, errors: { [field]: message } } as const;
  throw new ApiError(409, refusal, { client_id: twin.id });
}
