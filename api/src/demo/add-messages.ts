import { randomBytes } from 'node:crypto';
import { DAY_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { tellCustomer, tellOwner } from '../features/notifications';
import { upcomingAt, visitsWithParts } from '../features/visits';
import type { Holder } from './people';

/** The news of the demo customer's upcoming visits, so that the outbox has something to show. */
export async function addMessages(trx: Knex, { account }: Holder, owner: Holder, now: number): Promise<void> {
  // As if the owner had turned on notifications on her phone. No cookie opens this session.
  await trx('sessions').insert({
    ...{ sid: randomBytes(32).toString('hex'), user_id: owner.account.id, device: 'Chrome on Android' },
    ...{ created_at: now, last_seen_at: now, expire: now + 30 * DAY_MS },
    push_id: randomBytes(32).toString('hex'),
  });
  for (const visit of await visitsWithParts(trx).modify(upcomingAt(now)).where('customer_id', account.id)) {
    const isRequest = visit.status === 'pending';
    await tellCustomer(trx, visit, isRequest ? 'requested' : 'confirmed', visit.created_at);
    if (isRequest) await tellOwner(trx, visit, 'request', visit.created_at);
  }
}
