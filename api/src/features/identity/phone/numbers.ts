// `users.verified_phone` says who holds a number. `verified_numbers` remembers under which name it was verified,
// even after the account has let it go, so that nobody can try one name after another.
import { DAY_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { keyOf } from '../../../platform/db/key';
import { conflict } from '../../../platform/http/refusals';
import { setStopped } from '../../../platform/outbox/whatsapp/stops';
import { UserRow } from '../user-row';

/** After this the number may have been given to somebody else. */
const DORMANT_MS = 365 * DAY_MS;

export interface VerifiedNumber {
  phone: string;
  /** Its holder, or its last one. */
  user_id: number;
  name_key: string;
  /** Salons' records from before this may be of an earlier holder. */
  clients_since: number;
  /** When a code for it was last used. */
  used_at: number;
}

export function verifiedNumber(db: Knex, phone: string): Promise<VerifiedNumber | undefined> {
  return db('verified_numbers').where({ phone }).first();
}

/** The open account whose number this still is. */
export async function holderOf(db: Knex, phone: string, now: number): Promise<UserRow | undefined> {
  const number = await verifiedNumber(db, phone);
  if (!number || now - number.used_at >= DORMANT_MS) return undefined;
  return UserRow.query(db).findOne({ verified_phone: phone, closed_at: null });
}

/** What an account loses with its number. */
export const UNVERIFIED = { verified_phone: null, whatsapp_agreed_at: null };

export function hasOnlyPhone({ verified_phone, password_hash, google_subject }: UserRow): boolean {
  return verified_phone !== null && password_hash === null && google_subject === null;
}

/** Gives a number to the user who has just shown its code, and takes it from any other account. */
export async function claimNumber(trx: Knex, user: UserRow, phone: string, now: number): Promise<void> {
  const earlier = await verifiedNumber(trx, phone);
  if (user.verified_phone !== phone) {
    await UserRow.query(trx)
      .patch({ ...UNVERIFIED, phone: null })
      .where('verified_phone', phone);
    await user.$query(trx).patch({ ...UNVERIFIED, phone, verified_phone: phone });
  }

  const name_key = keyOf(user.name);
  const numbers = trx('verified_numbers');
  const used = { user_id: user.id, used_at: now };
  if (!earlier) return void (await numbers.insert({ ...used, phone, name_key, clients_since: 0 }));
  const isSamePerson =
    earlier.user_id === user.id || (earlier.name_key === name_key && now - earlier.used_at < DORMANT_MS);
  await numbers.where({ phone }).update(isSamePerson ? used : { ...used, name_key, clients_since: now });
}

/** Agreeing outweighs an earlier STOP, since the number is known to be theirs. */
export async function chooseWhatsApp(trx: Knex, user: UserRow, wanted: boolean, now: number): Promise<void> {
  if (wanted) {
    if (!user.verified_phone) throw conflict('phone_unverified', 'Verify your mobile number first');
    await setStopped(trx, user.verified_phone, false, now);
  }
  await user.$query(trx).patch({ whatsapp_agreed_at: wanted ? now : null });
}
