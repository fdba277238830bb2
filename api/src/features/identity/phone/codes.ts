// A number has one row, which holds its latest code and its wrong guesses. `RATE_LIMITS` has no say in it.
import { randomBytes, randomInt } from 'node:crypto';
import { ApiError, HOUR_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { transact } from '../../../platform/db/transaction';
import { hashOf, isSame } from '../../../platform/hash';
import { tooOften } from '../../../platform/http/refusals';

const MOST_GUESSES = 5;

interface CodeRow {
  salt: string;
  /** Null once it is used, or guessed at too often. */
  code_hash: string | null;
  expires_at: number;
  wrong_guesses: number;
  /** An hour after the first of those guesses. */
  guesses_until: number;
}

/** A code that was found right, and is not used up yet. */
export interface RightCode {
  phone: string;
  code_hash: string;
}

function rowOf(db: Knex, phone: string): Knex.QueryBuilder {
  return db('phone_codes').where('id', hashOf(phone));
}

function wrongCode(): ApiError {
  const message = 'That code is wrong or out of date. Check it, or ask for a new one.';
  return new ApiError(400, { code: 'wrong_phone_code', message, errors: { code: message } });
}

/** Replaces the number's code, and leaves its count of guesses. */
export async function issueCode(trx: Knex, phone: string, expires_at: number): Promise<string> {
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  const salt = randomBytes(16).toString('hex');
  const columns = { salt, code_hash: hashOf(salt + code), expires_at };
  await trx('phone_codes')
    .insert({ id: hashOf(phone), ...columns })
    .onConflict('id')
    .merge(Object.keys(columns));
  return code;
}

async function guess(trx: Knex, phone: string, code: string, now: number): Promise<RightCode | ApiError> {
  // The write is the lock, so guesses that come at once, to any process, are counted one by one.
  await rowOf(trx, phone).update({ salt: trx.ref('salt') });
  const row: CodeRow | undefined = await rowOf(trx, phone).first();
  if (!row) return wrongCode();

  const { salt, code_hash, expires_at } = row;
  const [wrong, until] =
    row.guesses_until > now ? [row.wrong_guesses, row.guesses_until] : [0, now + HOUR_MS];
  if (wrong >= MOST_GUESSES)
    return tooOften('too_many_guesses', 'Too many wrong codes. Please try again in an hour.', until - now);
  if (!code_hash || now >= expires_at) return wrongCode();
  if (isSame(code_hash, hashOf(salt + code))) return { phone, code_hash };

  await rowOf(trx, phone).update({
    wrong_guesses: wrong + 1,
    guesses_until: until,
    ...(wrong + 1 === MOST_GUESSES && { code_hash: null }),
  });
  return wrongCode();
}

/** Counts a wrong guess. A right code stays good, since a name or a second factor may still be missing. */
export async function checkCode(db: Knex, phone: string, code: string, now: number): Promise<RightCode> {
  // A refusal is thrown only after the commit, which it would otherwise undo with the count.
  const outcome = await transact(db, {}, (trx) => guess(trx, phone, code, now));
  if (outcome instanceof ApiError) throw outcome;
  return outcome;
}

/** Of two requests with one code, only the first passes. It also takes the number's lock. */
export async function spendCode(trx: Knex, { phone, code_hash }: RightCode): Promise<void> {
  const isFirst = await rowOf(trx, phone).where({ code_hash }).update({ code_hash: null, guesses_until: 0 });
  if (!isFirst) throw wrongCode();
}
