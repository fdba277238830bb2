import type { Knex } from 'knex';
import { tellCustomer, tellOwner } from '../features/notifications';
import { upcomingAt, visitsWithParts } from '../features/visits';
import type { Holder } from './people';

/** The news of the demo customer's upcoming visits, so that the outbox has something to show. */
export async function addMessages(trx: Knex, { account }: Holder, now: number): Promise<void> {
  for (const visit of await visitsWithParts(trx).modify(upcomingAt(now)).where('customer_id', account.id)) {
    const isRequest = visit.status === 'pending';
    await tellCustomer(trx, visit, isRequest ? 'requested' : 'confirmed', visit.created_at);
    if (isRequest) await tellOwner(trx, visit, 'request', visit.created_at);
  }
}
