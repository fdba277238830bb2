import { randomBytes } from 'node:crypto';
import type { Knex } from 'knex';
import type { SaleRow } from './sale-rows';

/** The secret of a bill's private link, which is made when it is first shared. The caller holds the salon's lock. */
export async function linkTokenOf(trx: Knex, sale: SaleRow): Promise<string> {
  const token = sale.link_token ?? randomBytes(16).toString('hex');
  await sale.$query(trx).patch({ link_token: token });
  return token;
}
