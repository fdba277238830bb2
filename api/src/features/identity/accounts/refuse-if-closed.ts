import type { Knex } from 'knex';
import { signedOut } from '../../../platform/http/refusals';
import { UserRow } from '../user-row';

/** For a request that was admitted while the account was being closed. Hold the user's lock. */
export async function refuseIfClosed(trx: Knex, { id }: UserRow): Promise<void> {
  if (!(await UserRow.query(trx).select('id').findOne({ id, closed_at: null }))) throw signedOut();
}
