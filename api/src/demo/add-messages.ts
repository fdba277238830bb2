import type { Knex } from 'knex';
import { tellCustomer } from '../features/messages/tell-customer';
import { tellOwner } from '../features/messages/tell-owner';
import { visitsWithParts } from '../features/visits/load';
import { upcomingAt } from '../features/visits/upcoming';
import type { Holder } from './people';

/** The news of the demo customer's upcoming visits, so that the outbox has something to show. */
export async function addMessages(trx: Knex, { account }: Holder, now: number): Promise<void> {
  for (const visit of await visitsWithParts(trx).modify(upcomingAt(now)).where('customer_id', account.id)) {
    const isRequest = visit.status === 'pending';
    await tellCustomer(trx, visit, isRequest ? 'requested' : 'confirmed', visit.created_at);
    if (isRequest) await tellOwner(trx, visit, 'request', visit.created_at);
  }
}
