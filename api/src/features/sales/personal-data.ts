import type { Knex } from 'knex';
import { atSalons, NOBODY, type PersonalData, rowsOf } from '../../platform/personal-data';
import type { UserRow } from '../identity';
import { membersNamedAfter } from '../salon';

/** Each of an account's visits with each sale that was made out to its client for it. */
function billsOf(db: Knex, user: UserRow): Knex.QueryBuilder {
  return db('appointments as visit')
    .join('sale_lines as line', 'line.appointment_id', 'visit.id')
    .join('sales as sale', { 'sale.id': 'line.sale_id', 'sale.client_id': 'visit.client_id' })
    .where('visit.customer_id', user.id)
    .distinct('sale.id as sale_id', 'visit.id as appointment_id');
}

export const salesData: PersonalData = {
  tables: [
    'payments',
    'sales',
    'sale_lines',
    'credit_notes',
    'due_entries',
    'daily_totals',
    'salons_to_total',
  ],

  async exportOf(db, user) {
    const visitIds = db('appointments').select('id').where('customer_id', user.id);
    const saleIds = db(billsOf(db, user).as('own')).select('sale_id');
    return {
      payments: await rowsOf(
        atSalons(db, 'payments', 'appointment_id', 'kind', 'method', 'amount')
          .whereIn('appointment_id', visitIds)
          .whereNot('method', 'unrecorded')
          .where((either) => either.whereNull('sale_id').orWhereIn('sale_id', saleIds)),
      ),
      receipts: await rowsOf(
        atSalons(db, 'sales', 'serial as number', 'number as document', 'discount', 'total')
          .select('own.appointment_id')
          .join(billsOf(db, user).as('own'), 'own.sale_id', 'sales.id')
          .whereNotNull('serial'),
      ),
      dues: await rowsOf(atSalons(db, 'due_entries', 'kind', 'amount').whereIn('sale_id', saleIds)),
    };
  },

  // A business's details stay on its invoice, which the law makes the salon keep.
  async erase(trx, user) {
    const own = (await billsOf(trx, user)).map(({ sale_id }: { sale_id: number }) => sale_id);
    const forgotten = await trx('appointments as visit')
      .join('clients', 'clients.id', 'visit.client_id')
      .where({ 'visit.customer_id': user.id, 'clients.name': NOBODY })
      .pluck('clients.id');
    const nameless = { client_name: NOBODY, link_token: null };
    await trx('sales').update(nameless).whereIn('id', own);
    await trx('sales').update(nameless).whereIn('client_id', forgotten);
    const members = await membersNamedAfter(trx, user);
    await trx('sale_lines').update({ staff_name: NOBODY }).whereIn('staff_id', members);
    await trx('sale_lines')
      .update({ second_staff_name: NOBODY })
      .whereIn('salon_id', trx('staff').select('salon_id').whereIn('id', members))
      .whereIn('second_staff_id', members);
  },
};
