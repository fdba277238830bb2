// Removes what sales have replaced. Two columns of `appointment_items` stay, unused, since the previous release's
// diary reads them: `added` and `charged_price`.
import type { Knex } from 'knex';
import { alterTable } from './columns';

export async function up(knex: Knex): Promise<void> {
  await knex('appointment_items').where('added', true).delete();
  if (await knex.schema.hasColumn('payments', 'receipt_id')) {
    await alterTable(knex, 'payments', (table) => table.dropForeign('receipt_id'));
    await alterTable(knex, 'payments', (table) => table.dropColumn('receipt_id'));
  }
  await knex.schema.dropTableIfExists('former_receipts');
}
