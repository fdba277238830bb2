import type { Knex } from 'knex';
import { keyOf } from '../../db/key';
import { ClientRow } from '../../db/models/client';
import type { UserRow } from '../../db/models/user';

interface Person {
  account: UserRow;
  /** The account's holder, or somebody they book for. */
  name: string;
}

/**
 * The salon's record of a person who books online: the same name with the same phone is the same client.
 * Nobody verified that phone, so the link gives the account nothing: its visits go by `customer_id`.
 */
export async function clientOfAccount(
  trx: Knex,
  salonId: number,
  { account, name }: Person,
  now: number,
): Promise<ClientRow> {
  const { id: user_id, phone } = account;
  const identity = { salon_id: salonId, name_key: keyOf(name) };
  const namesakes = await ClientRow.query(trx).where(identity).orderBy('id');

  const known =
    namesakes.find((client) => phone && client.phone === phone) ??
    namesakes.find((client) => client.user_id === user_id && !(phone && client.phone));
  if (!known) {
    const email = name === account.name ? account.email : null;
    return ClientRow.query(trx).insert({ ...identity, name, user_id, phone, email, created_at: now });
  }
  await known.$query(trx).patch({ user_id: known.user_id ?? user_id, phone: known.phone ?? phone });
  return known;
}
