import type { Knex } from 'knex';
import { transact } from '../../platform/db/transaction';
import { UserRow } from '../identity';
import { PERSONAL_DATA } from './personal-data';

export async function eraseClosedAccounts(db: Knex, closedBy: number, now: number): Promise<void> {
  for (const user of await UserRow.query(db).where('closed_at', '<=', closedBy).whereNull('erased_at')) {
    await transact(db, { userId: user.id }, async (trx) => {
      // From the top down, since a feature may find its rows by what a lower one still holds.
      for (const { erase } of PERSONAL_DATA.toReversed()) await erase?.(trx, user, now);
    });
  }
}
