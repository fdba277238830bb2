import { randomBytes } from 'node:crypto';
import { ApiError, DAY_MS, HOUR_MS, PRODUCT_NAME, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { hashOf } from '../../../platform/hash';
import { invalid } from '../../../platform/http/refusals';
import { msg, translatorOf } from '../../../platform/language';
import { OutboxRow } from '../../../platform/outbox/outbox-row';
import { queueEmail } from '../../../platform/outbox/queue';
import type { UserRow } from '../user-row';
import { UserTokenRow } from './user-token-row';

type Purpose = UserTokenRow['purpose'];

const MOST_PER_HOUR = 3;

// These go to addresses that nobody has verified, so they repeat nothing that a user typed.
const LINKS = {
  password_reset: {
    lifetime: HOUR_MS,
    page: paths.resetPassword,
    heading: msg('Reset your password'),
    label: msg('Choose a New Password'),
    paragraphs: [
      msg(
        'Somebody asked to reset the password of your {product} account. The link works once, for an hour.',
      ),
      msg('If it was not you, ignore this message. Your password stays as it is.'),
    ],
  },
  verify_email: {
    lifetime: 2 * DAY_MS,
    page: paths.verifyEmail,
    heading: msg('Verify your email address'),
    label: msg('Verify My Address'),
    paragraphs: [
      msg('This address was given for a {product} account. Please confirm that it is yours within two days.'),
      msg('If it was not you, ignore this message.'),
    ],
  },
};

/** A new token for a link to the user's present address. Only its hash is kept. */
export async function issueToken(
  trx: Knex,
  user: UserRow,
  purpose: Purpose,
  { now, expires_at }: { now: number; expires_at: number },
): Promise<string> {
  const token = randomBytes(32).toString('hex');
  await UserTokenRow.query(trx).insert({
    user_id: user.id,
    purpose,
    token_hash: hashOf(token),
    email: user.email ?? '',
    expires_at,
    created_at: now,
  });
  return token;
}

/** Call it under the user's lock. Returns false, and sends nothing, when the account has had too many lately. */
export async function mailLink(
  trx: Knex,
  user: UserRow,
  purpose: keyof typeof LINKS,
  now: number,
): Promise<boolean> {
  if (!user.email) throw invalid('email', 'Add an email address first');
  // Messages are counted and not tokens, which a change of address deletes.
  const recent = OutboxRow.query(trx)
    .where({ user_id: user.id, kind: purpose })
    .where('created_at', '>', now - HOUR_MS);
  if ((await recent.resultSize()) >= MOST_PER_HOUR) return false;

  const { lifetime, page, heading, label, paragraphs } = LINKS[purpose];
  const expires_at = now + lifetime;
  const token = await issueToken(trx, user, purpose, { now, expires_at });
  const t = translatorOf(user.language);
  await queueEmail(
    trx,
    { kind: purpose, to: user.email, userId: user.id, uselessAt: expires_at },
    {
      language: t.language,
      subject: t(heading),
      heading: t(heading),
      paragraphs: paragraphs.map((paragraph) => t(paragraph, { product: PRODUCT_NAME })),
      button: { label: t(label), path: page(token), secret: true },
    },
    now,
  );
  return true;
}

/** A link that has not expired, whose account is in use and still has the address that it went to. */
export async function findLink(
  db: Knex,
  token: string,
  purpose: Purpose,
  now: number,
): Promise<UserTokenRow | undefined> {
  return UserTokenRow.query(db)
    .join('users', (on) => on.on('users.id', 'user_id').andOn('users.email', 'user_tokens.email'))
    .where('expires_at', '>', now)
    .findOne({ token_hash: hashOf(token), purpose, suspended_at: null, closed_at: null });
}

export function deadLink(message: string): ApiError {
  return new ApiError(400, { code: 'dead_link', message });
}
