import { atSalons, type PersonalData, rowsOf } from '../../platform/personal-data';
import { WaitlistRow } from './waitlist-row';

const TABLE = WaitlistRow.tableName;

export const waitlistData: PersonalData = {
  tables: [TABLE],
  exportOf: async (db, { id }) => ({
    waitlist: await rowsOf(atSalons(db, TABLE, 'day', 'status').where('customer_id', id)),
  }),

  async erase(trx, { id }) {
    // A closed account gets no offer, so these hold nothing.
    await trx(TABLE).where('customer_id', id).delete();
  },
};
