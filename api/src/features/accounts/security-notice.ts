import { PRODUCT_NAME } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { UserRow } from '../../db/models/user';
import { queueEmail } from '../messages/outbox/queue';

/** Tells the address that the account had until now, if it is known to be the user's, whatever their channels. */
export async function tellOfChange(
  trx: Knex,
  user: UserRow,
  what: 'password' | 'email address',
  now: number,
): Promise<void> {
  if (user.email_verified_at === null) return;
  const heading = `Your ${what} was changed`;
  await queueEmail(
    trx,
    { kind: 'security_notice', to: user.email, userId: user.id },
    {
      subject: heading,
      heading,
      paragraphs: [
        `The ${what} of your ${PRODUCT_NAME} account has just been changed.`,
        'If it was you, there is nothing to do. If it was not, please tell us at once.',
      ],
      button: { label: 'Contact Us', path: '/contact' },
    },
    now,
  );
}
