import type { Knex } from 'knex';
import passport from 'passport';
import { Strategy as LocalStrategy } from 'passport-local';
import { keyOf } from '../../../platform/db/key';
import { perDatabase } from '../../../platform/db/per-database';
import type { Scope } from '../../../platform/http/handle';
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

const authenticatorOf = perDatabase((db) =>
  new passport.Authenticator().use(
    new LocalStrategy((username, password, done) => {
      findByCredentials(db, { username, password }).then((user) => done(null, user), done);
    }),
  ),
);

/** Runs Passport's local strategy on the request. The session is started later, after the second factor. */
export function authenticate({
  db,
  ctx,
  body,
}: Pick<Scope, 'db' | 'ctx'> & { body: Credentials }): Promise<UserRow | false> {
  // The strategy reads the request's body where Express keeps it.
  Object.assign(ctx.req, { body });
  return new Promise((resolve, reject) => {
    const finish = (error: unknown, user: UserRow | false): void => (error ? reject(error) : resolve(user));
    authenticatorOf(db).authenticate('local', { session: false }, finish)(ctx.req, ctx.res, reject);
  });
}
