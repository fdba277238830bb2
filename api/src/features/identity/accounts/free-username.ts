import { randomInt } from 'node:crypto';
import type { Knex } from 'knex';
import { UserRow } from '../user-row';

/** A username that nobody has, made from the first part of an e-mail address. It is its own key. */
export async function freeUsername(db: Knex, email: string): Promise<string> {
  const stem = email.replace(/[+@].*|[^a-z\d._-]/g, '').slice(0, 40);
  let username = stem;
  while (username.length < 3 || (await UserRow.query(db).findOne({ username_key: username }))) {
    username = `${stem}${randomInt(1000, 1_000_000)}`;
  }
  return username;
}
