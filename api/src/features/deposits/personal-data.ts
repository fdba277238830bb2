import { atSalons, type PersonalData, rowsOf } from '../../platform/personal-data';
import { ownedSalonIds } from '../salon';

export const depositsData: PersonalData = {
  tables: ['deposit_rules', 'razorpay_keys', 'deposits', 'deposit_payments', 'deposit_refunds'],

  async exportOf(db, user) {
    const own = db('deposits').select('id').where('customer_id', user.id);
    const partsIn = (table: string, ...columns: string[]): Promise<object[]> =>
      rowsOf(atSalons(db, table, 'deposit_id', 'amount', 'status', ...columns).whereIn('deposit_id', own));
    return {
      deposits: await rowsOf(
        atSalons(db, 'deposits', 'id', 'code', 'amount', 'status').where('customer_id', user.id),
      ),
      deposit_payments: await partsIn('deposit_payments', 'reference', 'method'),
      deposit_refunds: await partsIn('deposit_refunds', 'reason'),
    };
  },

  // Payments' references stay, as the salon's proof of what its bank received.
  async erase(trx, user) {
    await trx('deposits').update({ token: null }).where('customer_id', user.id);
    await trx('razorpay_keys').delete().whereIn('salon_id', ownedSalonIds(trx, user));
  },
};
