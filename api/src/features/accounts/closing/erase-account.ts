import { randomUUID } from 'node:crypto';
import type { Knex } from 'knex';
import { keyOf } from '../../../db/key';
import { UserRow } from '../../../db/models/user';
import { transact } from '../../../db/transaction';

const NOBODY = 'Former user';

/** A salon's first member starts with its owner's name. */
async function eraseFromTeams(trx: Knex, ownerId: number, name: string): Promise<void> {
  const owned = trx('salons').select('id').where('owner_id', ownerId);
  const memberIds = await trx('staff').whereIn('salon_id', owned).where({ name }).pluck('id');
  await trx('staff').update({ name: NOBODY }).whereIn('id', memberIds);
  await trx('appointment_items').update({ staff_name: NOBODY }).whereIn('staff_id', memberIds);
}

/** A client record under which another account has booked is that account's too, as when a person registers anew. */
async function handOverClients(trx: Knex, userId: number, email: string): Promise<void> {
  const heirs: { client_id: number; customer_id: number }[] = await trx('appointments')
    .join('users', 'users.id', 'customer_id')
    .distinct('client_id', 'customer_id')
    .whereIn('client_id', trx('clients').select('id').where('user_id', userId))
    .whereNot('customer_id', userId)
    .whereNull('erased_at');
  for (const { client_id: id, customer_id } of heirs) {
    await trx('clients').where({ id, email }).update({ email: null });
    await trx('clients').where({ id }).update({ user_id: customer_id });
  }
}

/** The rows stay, without the person, so that salons keep their totals. */
async function erase(trx: Knex, { id, name, email, email_verified_at }: UserRow, now: number): Promise<void> {
  const nameless = { name: NOBODY, name_key: keyOf(NOBODY), phone: null };
  await handOverClients(trx, id, email);
  const clientIds = await trx('clients').where('user_id', id).pluck('id');
  const visitIds = await trx('appointments')
    .where('customer_id', id)
    .orWhereIn('client_id', clientIds)
    .pluck('id');

  await trx('clients')
    .update({ ...nameless, email: null, notes: null })
    .whereIn('id', clientIds);
  await trx('appointments')
    .update({ client_name: NOBODY, for_name: null, note: null })
    .whereIn('id', visitIds);
  await trx('gift_cards')
    .update({ holder_id: null, recipient: null, recipient_key: null })
    .where('holder_id', id);
  await eraseFromTeams(trx, id, name);
  await trx('reviews').update({ comment: null }).where('customer_id', id);
  await trx('outbox').delete().where('user_id', id).orWhereIn('appointment_id', visitIds);
  for (const table of ['favourites', 'user_tokens', 'sessions'])
    await trx(table).delete().where('user_id', id);
  if (email_verified_at) await trx('contact_messages').delete().where({ email });

  const username = `erased-${randomUUID()}`;
  await trx('users')
    .where({ id })
    .update({
      ...nameless,
      username,
      username_key: username,
      email: `${username}@erased.invalid`,
      email_verified_at: null,
      password_hash: null,
      google_subject: null,
      photo_url: null,
      referral_code: null,
      erased_at: now,
    });
}

export async function eraseClosedAccounts(db: Knex, closedBy: number, now: number): Promise<void> {
  for (const user of await UserRow.query(db).where('closed_at', '<=', closedBy).whereNull('erased_at')) {
    await transact(db, { userId: user.id }, (trx) => erase(trx, user, now));
  }
}
