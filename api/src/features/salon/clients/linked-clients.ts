// A client is linked to the account that verified their number if it did so under their name, or the desk says so.
// That account then sees the visits that the desk booked for them, and their balances.
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { UserRow, verifiedNumber } from '../../identity';
import type { ClientRow } from './client-rows';

export async function linkedClientIds(db: Knex, { id, verified_phone: phone }: UserRow): Promise<number[]> {
  const number = phone && (await verifiedNumber(db, phone));
  if (!number) return [];
  return db('clients')
    .where({ phone, unlinked: false })
    .where((either) =>
      either
        .where('linked_user_id', id)
        .orWhere((both) =>
          both.where('name_key', number.name_key).where('created_at', '>=', number.clients_since),
        ),
    )
    .pluck('id');
}

/** The open account that has verified a number, under whatever name. */
export async function accountOfNumber(db: Knex, phone: string | null): Promise<UserRow | undefined> {
  return phone
    ? UserRow.query(db).findOne({ verified_phone: phone, closed_at: null, suspended_at: null })
    : undefined;
}

export async function isLinked(db: Knex, client: ClientRow): Promise<boolean> {
  const account = await accountOfNumber(db, client.phone);
  return account !== undefined && (await linkedClientIds(db, account)).includes(client.id);
}

/** The caller holds the salon's lock. */
export async function setLinked(trx: Knex, client: ClientRow, linked: boolean): Promise<void> {
  const account = linked ? await accountOfNumber(trx, client.phone) : undefined;
  if (linked && !account) {
    throw conflict(
      'phone_unverified',
      `Nobody has signed in with this number yet. Ask ${client.name} to do so first`,
    );
  }
  await client.$query(trx).patch({ linked_user_id: account?.id ?? null, unlinked: !linked });
}
