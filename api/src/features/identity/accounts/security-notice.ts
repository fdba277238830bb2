import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { queueEmail } from '../../../platform/outbox/queue';
import type { UserRow } from '../user-row';

const ACCOUNT = `your ${PRODUCT_NAME} account`;

/** Each change's heading, and what it means. */
// biome-ignore format: one change a line
const NOTICES = {
  password: ['Your password was changed', `The password of ${ACCOUNT} has just been changed.`],
  email: ['Your email address was changed', `The email address of ${ACCOUNT} has just been changed.`],
  phone: ['A mobile number was added', `A code sent to a mobile number can now log in to ${ACCOUNT}.`],
  second_factor_on: ['Two-step verification was turned on', `Logging in to ${ACCOUNT} now needs a code from your authenticator app too.`],
  second_factor_moved: ['Your authenticator app was changed', `The codes for ${ACCOUNT} now come from another app. The old app's codes and the old recovery codes no longer work.`],
  second_factor_off: ['Two-step verification was turned off', `Logging in to ${ACCOUNT} no longer needs a code.`],
  second_factor_reset: ['Two-step verification was reset', `We have turned off two-step verification for ${ACCOUNT}, as we were asked to. You can turn it on again after you log in.`],
  recovery_codes: ['You have new recovery codes', `New recovery codes have just been made for ${ACCOUNT}. The old ones no longer work.`],
  recovery_code_used: ['A recovery code was used', `Somebody has just logged in to ${ACCOUNT} with a recovery code.`],
} as const;

/** Tells the address that the account had until now, if it is known to be the user's, whatever their channels. */
export async function tellOfChange(
  trx: Knex,
  user: UserRow,
  change: keyof typeof NOTICES,
  now: number,
): Promise<void> {
  if (!user.email || user.email_verified_at === null) return;
  const [heading, meaning] = NOTICES[change];
  await queueEmail(
    trx,
    { kind: 'security_notice', to: user.email, userId: user.id },
    {
      subject: heading,
      heading,
      paragraphs: [meaning, 'If it was you, there is nothing to do. If it was not, please tell us at once.'],
      button: { label: 'Contact Us', path: paths.contact },
    },
    now,
  );
}
