import { randomUUID } from 'node:crypto';
import type { Knex } from 'knex';
import { keyOf } from '../../platform/db/key';
import { transact } from '../../platform/db/transaction';
import { UserRow } from '../identity';
import { forgetAccount } from '../salon';
import { NAMING_EVENTS } from '../visits';

const NOBODY = 'Former user';

/** A salon's first member starts with its owner's name. */
async function eraseFromTeams(trx: Knex, ownerId: number, name: string): Promise<void> {
  const owned = trx('salons').select('id').where('owner_id', ownerId);
  const memberIds = await trx('staff').whereIn('salon_id', owned).where({ name }).pluck('id');
  await trx('staff').update({ name: NOBODY }).whereIn('id', memberIds);
  await trx('appointment_items').update({ staff_name: NOBODY }).whereIn('staff_id', memberIds);
}

/** The rows stay, without the person, so that salons keep their totals. */
async function erase(trx: Knex, { id, name, email, email_verified_at }: UserRow, now: number): Promise<void> {
  const nameless = { name: NOBODY, name_key: keyOf(NOBODY), phone: null };
  const visitIds = await trx('appointments').where('customer_id', id).pluck('id');

  await forgetAccount(trx, id, NOBODY);
  await trx('appointments')
    .update({ client_name: NOBODY, for_name: null, note: null })
    .whereIn('id', visitIds);
  await trx('receipts').update({ client_name: null }).whereIn('appointment_id', visitIds);
  await trx('appointment_events')
    .update({ details: '{}' })
    .whereIn('appointment_id', visitIds)
    .whereIn('kind', NAMING_EVENTS);
  await trx('gift_cards')
    .update({ holder_id: null, recipient: null, recipient_key: null })
    .where('holder_id', id);
  await eraseFromTeams(trx, id, name);
  await trx('reviews').update({ comment: null }).where('customer_id', id);
  await trx('outbox').delete().where('user_id', id).orWhereIn('appointment_id', visitIds);
  for (const table of ['favourites', 'user_tokens', 'sessions', 'recovery_codes'])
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
      second_factor_at: null,
      totp_key: null,
      totp_step: null,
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
