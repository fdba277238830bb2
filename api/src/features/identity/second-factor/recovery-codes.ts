import type { Knex } from 'knex';
import { newCode, printedCode } from '../../../platform/code';
import { countOf } from '../../../platform/db/page';
import { hashOf } from '../../../platform/hash';
import type { UserRow } from '../user-row';

const COUNT = 10;
/** Eighty random bits, too many to search for, so a quick hash is enough. */
export const RECOVERY_CODE_LENGTH = 16;

function codesOf(db: Knex, user: UserRow): Knex.QueryBuilder {
  return db('recovery_codes').where('user_id', user.id);
}

function storedForm(user: UserRow, code: string): string {
  return hashOf(`${user.id}:${code}`);
}

export function recoveryCodesLeft(db: Knex, user: UserRow): Promise<number> {
  return countOf(codesOf(db, user));
}

export async function removeRecoveryCodes(trx: Knex, user: UserRow): Promise<void> {
  await codesOf(trx, user).delete();
}

/** Returns the new codes as they are printed. */
export async function replaceRecoveryCodes(trx: Knex, user: UserRow, now: number): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, () => newCode(RECOVERY_CODE_LENGTH));
  await removeRecoveryCodes(trx, user);
  await trx('recovery_codes').insert(
    codes.map((code) => ({ user_id: user.id, code_hash: storedForm(user, code), created_at: now })),
  );
  return codes.map(printedCode);
}

/** Uses a code up, and says whether it was one of the user's. */
export async function spendRecoveryCode(trx: Knex, user: UserRow, code: string): Promise<boolean> {
  return (await codesOf(trx, user).where('code_hash', storedForm(user, code)).delete()) > 0;
}
