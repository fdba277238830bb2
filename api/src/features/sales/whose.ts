// Whose a sale is can be put right. The name that it was issued in stays.
import type { Knex } from 'knex';
import type { VisitRow } from '../visits';

const WITH_A_CLIENT = ['sales', 'due_entries', 'payments'];

export async function moveSalesOfClient(trx: Knex, from: number, to: number): Promise<void> {
  for (const table of WITH_A_CLIENT) await trx(table).where('client_id', from).update({ client_id: to });
}

/** A visit that was put under the wrong client takes its own bills, with what is due on them and the packages that they sold, to the right one. */
export async function moveSalesOfVisit(trx: Knex, visit: VisitRow, to: number): Promise<void> {
  const withVisit = await trx('sale_lines').where('appointment_id', visit.id).pluck('sale_id');
  const shared = await trx('sale_lines')
    .whereIn('sale_id', withVisit)
    .whereNot('appointment_id', visit.id)
    .pluck('sale_id');
  const own = withVisit.filter((id) => !shared.includes(id));
  for (const table of own.length > 0 ? [...WITH_A_CLIENT, 'client_packages'] : []) {
    await trx(table)
      .whereIn(table === 'sales' ? 'id' : 'sale_id', own)
      .where('client_id', visit.client_id)
      .update({ client_id: to });
  }
}

export async function hasMoneyHistory(db: Knex, client_id: number): Promise<boolean> {
  for (const table of [...WITH_A_CLIENT, 'client_packages'])
    if (await db(table).where({ client_id }).first('id')) return true;
  return false;
}
