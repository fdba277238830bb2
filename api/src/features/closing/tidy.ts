import { DAY_MS } from '@nikhaar/contract';
import type { Resources } from '../../platform/http/handle';
import { removeDiscarded } from '../salon';
import { eraseClosedAccounts } from './erase-account';

const KEEP_MESSAGES_DAYS = 90;

/** Removes what is no longer needed. Running it twice, or in two processes, does no harm. */
export async function tidy(resources: Resources): Promise<void> {
  const { db, config, clock } = resources;
  const now = clock();
  await db('sessions').delete().where('expire', '<', now);
  await db('throttles').delete().where('expires_at', '<', now);
  await db('phone_codes')
    .delete()
    .where('expires_at', '<', now - DAY_MS);
  await db('user_tokens')
    .delete()
    .where('expires_at', '<', now - DAY_MS);
  await db('outbox')
    .delete()
    .whereNot('status', 'waiting')
    .where('due_at', '<', now - KEEP_MESSAGES_DAYS * DAY_MS);
  await eraseClosedAccounts(db, now - config.eraseAfterDays * DAY_MS, now);
  await removeDiscarded(resources);
}
