import { email as emailField, type GoogleFailure, tidyLine } from '@nikhaar/contract';
import type { Knex } from 'knex';
import * as z from 'zod';
import { isDuplicate } from '../../db/dialect';
import { UserRow } from '../../db/models/user';
import { freeUsername } from '../accounts/free-username';
import type { Choices } from './pending';

const NAME_LENGTH = 80;

/** The claims of an ID token that an account is made from. */
export const googleIdentity = z.object({
  sub: z.string().min(1).max(255),
  email: emailField,
  email_verified: z.boolean().catch(false),
  name: z.string().catch(''),
  picture: z
    .url({ protocol: /^https$/ })
    .max(1000)
    .nullable()
    .catch(null),
});
export type GoogleIdentity = z.output<typeof googleIdentity>;

type Admission = UserRow | GoogleFailure;

function admit(user: UserRow): Admission {
  if (user.closed_at) return 'closed';
  return user.suspended_at ? 'suspended' : user;
}

/** Whoever registered an address without verifying it may not be its holder, and would keep their password. */
async function join(db: Knex, user: UserRow, { sub, email }: GoogleIdentity): Promise<Admission> {
  if (user.closed_at) return 'closed';
  if (!user.email_verified_at) return 'email_taken';
  if (user.suspended_at) return 'suspended';

  const joined = await UserRow.query(db)
    .patch({ google_subject: sub })
    .where({ id: user.id, email })
    .where((either) => either.whereNull('google_subject').orWhere('google_subject', sub));
  return joined ? user : 'email_taken';
}

async function findOrCreate(
  db: Knex,
  identity: GoogleIdentity,
  role: Choices['role'],
  now: number,
): Promise<Admission> {
  const { sub, email, email_verified, name, picture } = identity;
  const known = await UserRow.query(db).findOne({ google_subject: sub });
  if (known) return admit(known);
  if (!email_verified) return 'unverified';

  const holder = await UserRow.query(db).findOne({ email });
  if (holder) return join(db, holder, identity);

  const username = await freeUsername(db, email);
  return UserRow.query(db).insertAndFetch({
    username,
    username_key: username,
    email,
    email_verified_at: now,
    google_subject: sub,
    name: [...tidyLine(name)].slice(0, NAME_LENGTH).join('') || 'User',
    photo_url: picture,
    role,
    created_at: now,
  });
}

/** The account that a Google identity signs in to, or why there is none. */
export function accountOf(
  db: Knex,
  identity: GoogleIdentity,
  role: Choices['role'],
  now: number,
): Promise<Admission> {
  const attempt = (): Promise<Admission> => findOrCreate(db, identity, role, now);
  // Another request may have taken the subject, the address or the username since they were looked up.
  return attempt().catch((error: unknown) => (isDuplicate(error) ? attempt() : Promise.reject(error)));
}
