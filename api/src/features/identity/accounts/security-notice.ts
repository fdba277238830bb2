import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { msg, translatorOf } from '../../../platform/language';
import { queueEmail } from '../../../platform/outbox/queue';
import type { UserRow } from '../user-row';

/** Each change's heading, and what it means. */
// biome-ignore format: one change a line
const NOTICES = {
  password: [msg('Your password was changed'), msg('The password of your {product} account has just been changed.')],
  email: [msg('Your email address was changed'), msg('The email address of your {product} account has just been changed.')],
  phone: [msg('A mobile number was added'), msg('A code sent to a mobile number can now log in to your {product} account.')],
  second_factor_on: [msg('Two-step verification was turned on'), msg('Logging in to your {product} account now needs a code from your authenticator app too.')],
  second_factor_moved: [msg('Your authenticator app was changed'), msg("The codes for your {product} account now come from another app. The old app's codes and the old recovery codes no longer work.")],
  second_factor_off: [msg('Two-step verification was turned off'), msg('Logging in to your {product} account no longer needs a code.')],
  second_factor_reset: [msg('Two-step verification was reset'), msg('We have turned off two-step verification for your {product} account, as we were asked to. You can turn it on again after you log in.')],
  recovery_codes: [msg('You have new recovery codes'), msg('New recovery codes have just been made for your {product} account. The old ones no longer work.')],
  recovery_code_used: [msg('A recovery code was used'), msg('Somebody has just logged in to your {product} account with a recovery code.')],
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
  const t = translatorOf(user.language);
  await queueEmail(
    trx,
    { kind: 'security_notice', to: user.email, userId: user.id },
    {
      language: t.language,
      subject: t(heading),
      heading: t(heading),
      paragraphs: [
        t(meaning, { product: PRODUCT_NAME }),
        t('If it was you, there is nothing to do. If it was not, please tell us at once.'),
      ],
      button: { label: t('Contact Us'), path: paths.contact },
    },
    now,
  );
}
