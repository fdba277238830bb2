import { atSalons, type PersonalData, rowsOf } from '../../platform/personal-data';
import { visitIdsOf } from '../visits';

export const salesData: PersonalData = {
  tables: ['payments', 'receipts'],

  async exportOf(db, user) {
    const visitIds = db('appointments').select('id').where('customer_id', user.id);
    const own = (table: string, ...columns: string[]): Promise<object[]> =>
      rowsOf(atSalons(db, table, 'appointment_id', ...columns).whereIn('appointment_id', visitIds));
    return {
      payments: await own('payments', 'kind', 'method', 'amount'),
      receipts: await own('receipts', 'number', 'discount', 'total'),
    };
  },

  async erase(trx, user) {
    await trx('receipts')
      .update({ client_name: null })
      .whereIn('appointment_id', await visitIdsOf(trx, user));
  },
};
