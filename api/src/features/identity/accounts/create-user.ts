import type { ApiError, Language, Role } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { isDuplicate } from '../../../platform/db/dialect';
import { keyOf } from '../../../platform/db/key';
import { conflict, invalid } from '../../../platform/http/refusals';
import { phoneField } from '../../../platform/phone';
import { hashPassword, refuseCommonPassword } from '../password/passwords';
import { UserRow } from '../user-row';

export interface NewUser {
  username: string;
  password: string;
  name: string;
  email: string;
  phone?: string | null;
  role: Role;
  language?: Language;
}

export function emailTaken(): ApiError {
  return conflict('email_taken', 'An account with this email address already exists', 'email');
}

type UserColumns = Omit<NewUser, 'password'> & Pick<UserRow, 'username_key' | 'password_hash' | 'created_at'>;

/** Checks a new account and hashes its password, which is too slow to do inside a transaction. */
export async function prepareUser({ password, ...details }: NewUser, now: number): Promise<UserColumns> {
  const username_key = keyOf(details.username);
  // Login takes either, so a username must not pass for somebody else's address.
  if (username_key.includes('@') && username_key !== details.email) {
    throw invalid('username', 'A username can contain @ only if it is your own email address');
  }
  const phone = phoneField(details.phone ?? null);
  await refuseCommonPassword(password);
  return { ...details, username_key, phone, password_hash: await hashPassword(password), created_at: now };
}

export async function insertUser(db: Knex, columns: UserColumns): Promise<UserRow> {
  try {
    return await UserRow.query(db).insertAndFetch(columns);
  } catch (error) {
    if (!isDuplicate(error)) throw error;
    throw (await UserRow.query(db).findOne({ username_key: columns.username_key }))
      ? conflict('username_taken', 'Username already exists', 'username')
      : emailTaken();
  }
}

export async function createUser(db: Knex, details: NewUser, now: number): Promise<UserRow> {
  return insertUser(db, await prepareUser(details, now));
}

export async function hasAdmin(db: Knex): Promise<boolean> {
  return (await db('users').where({ role: 'admin' }).first('id')) !== undefined;
}
