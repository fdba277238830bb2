import { email as emailField, type GoogleFailure, tidyLine } from '@nikhaar/contract';
import type { Knex } from 'knex';
import * as z from 'zod';
import { isDuplicate } from '../../../platform/db/dialect';
import { transact } from '../../../platform/db/transaction';
import { freeUsername } from '../accounts/free-username';
import { mailLink } from '../links/mailed-links';
import { UserRow } from '../user-row';
import type { Choices } from './pending';

const NAME_LENGTH = 80;

/** The claims of an ID token that an account is made from. */
export const googleIdentity = z.object({
  sub: z.string().min(1).max(255),
  email: emailField,
  email_verified: z.boolean().catch(false),
  /** The domain of a Google Workspace account. */
  hd: z.string().catch(''),
  name: z.string().catch(''),
  picture: z
    .url({ protocol: /^https$/ })
    .max(1000)
    .nullable()
    .catch(null),
});
export type GoogleIdentity = z.output<typeof googleIdentity>;

type Admission = UserRow | GoogleFailure;

/**
 * Google answers only for a mailbox that it hosts. Any other address was verified when the Google account was made,
 * and may have changed hands since. See developers.google.com/identity/gsi/web/guides/verify-google-id-token.
 */
function isVouchedFor({ email, email_verified, hd }: GoogleIdentity): boolean {
  return email_verified && (email.endsWith('@gmail.com') || hd !== '');
}

function admit(user: UserRow): Admission {
  if (user.closed_at) return 'closed';
  return user.suspended_at ? 'suspended' : user;
}

/** Whoever registered an address without verifying it may not be its holder, and would keep their password. */
async function join(db: Knex, user: UserRow, identity: GoogleIdentity): Promise<Admission> {
  const { sub, email } = identity;
  if (!isVouchedFor(identity)) return 'email_taken';
  if (user.closed_at) return 'closed';
  if (!user.email_verified_at) return 'email_taken';
  if (user.suspended_at) return 'suspended';

  const joined = await UserRow.query(db)
    .patch({ google_subject: sub })
    .where({ id: user.id, email })
    .where((either) => either.whereNull('google_subject').orWhere('google_subject', sub));
  return joined ? user : 'email_taken';
}

async function create(
  db: Knex,
  identity: GoogleIdentity,
  role: Choices['role'],
  now: number,
): Promise<UserRow> {
  const { sub, email, name, picture } = identity;
  const username = await freeUsername(db, email);
  const user = await UserRow.query(db).insertAndFetch({
    username,
    username_key: username,
    email,
    email_verified_at: isVouchedFor(identity) ? now : null,
    google_subject: sub,
    name: [...tidyLine(name)].slice(0, NAME_LENGTH).join('') || 'User',
    photo_url: picture,
    role,
    created_at: now,
  });
  if (!user.email_verified_at)
    await transact(db, { userId: user.id }, (trx) => mailLink(trx, user, 'verify_email', now));
  return user;
}

async function findOrCreate(
  db: Knex,
  identity: GoogleIdentity,
  role: Choices['role'],
  now: number,
): Promise<Admission> {
  const { sub, email, email_verified } = identity;
  const known = await UserRow.query(db).findOne({ google_subject: sub });
  if (known) {
    if (!known.email_verified_at && isVouchedFor(identity))
      await UserRow.query(db).patch({ email_verified_at: now }).where({ id: known.id, email });
    return admit(known);
  }
  if (!email_verified) return 'unverified';

  const holder = await UserRow.query(db).findOne({ email });
  // Another request of the same person may have made the account since the subject was looked up.
  if (holder) return holder.google_subject === sub ? admit(holder) : join(db, holder, identity);
  return create(db, identity, role, now);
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
