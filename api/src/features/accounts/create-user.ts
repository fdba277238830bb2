import type { ApiError, Role } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { isDuplicate } from '../../db/dialect';
import { keyOf } from '../../db/key';
import { UserRow } from '../../db/models/user';
import { conflict, invalid } from '../../http/refusals';
import { phoneField } from '../../phone';
import { hashPassword, refuseCommonPassword } from './passwords';

export interface NewUser {
  username: string;
  password: string;
  name: string;
  email: string;
  phone?: string | null;
  role: Role;
}

export function emailTaken(): ApiError {
  return conflict('email_taken', 'An account with this email address already exists', 'email');
}

export async function createUser(db: Knex, { password, ...details }: NewUser, now: number): Promise<UserRow> {
  const username_key = keyOf(details.username);
  // Login takes either, so a username must not pass for somebody else's address.
  if (username_key.includes('@') && username_key !== details.email) {
    throw invalid('username', 'A username can contain @ only if it is your own email address');
  }
  const phone = phoneField(details.phone ?? null);
  await refuseCommonPassword(password);
  const password_hash = await hashPassword(password);

  try {
    return await UserRow.query(db).insertAndFetch({
      ...details,
      username_key,
      phone,
      password_hash,
      created_at: now,
    });
  } catch (error) {
    if (!isDuplicate(error)) throw error;
    throw (await UserRow.query(db).findOne({ username_key }))
      ? conflict('username_taken', 'Username already exists', 'username')
      : emailTaken();
  }
}
