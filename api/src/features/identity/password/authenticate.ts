import type { Knex } from 'knex';
import passport from 'passport';
import { Strategy as LocalStrategy } from 'passport-local';
import { keyOf } from '../../../platform/db/key';
import { UserRow } from '../user-row';
import { isRightPassword } from './passwords';

interface Credentials {
  username: string;
  password: string;
}

/** The open account that has this username or e-mail address. */
export async function findByName(db: Knex, name: string): Promise<UserRow | undefined> {
  const key = keyOf(name);
  return UserRow.query(db)
    .whereNull('closed_at')
    .findOne((either) => either.where('username_key', key).orWhere('email', key));
}

async function findByCredentials(db: Knex, { username, password }: Credentials): Promise<UserRow | false> {
  const user = await findByName(db, username);
  return (await isRightPassword(password, user?.password_hash)) && user ? user : false;
}

/** Runs passport's local strategy on credentials that the contract has already parsed. */
export function authenticate(db: Knex, credentials: Credentials): Promise<UserRow | false> {
  const strategy = new LocalStrategy((username, password, done) => {
    findByCredentials(db, { username, password }).then((user) => done(null, user), done);
  });
  return new Promise((resolve, reject) => {
    const finish = (error: unknown, user: UserRow | false): void => (error ? reject(error) : resolve(user));
    passport.authenticate(strategy, finish)({ body: credentials }, {}, reject);
  });
}
