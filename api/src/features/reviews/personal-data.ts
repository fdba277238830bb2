import { atSalons, type PersonalData, rowsOf } from '../../platform/personal-data';

const COLUMNS = ['appointment_id', 'rating', 'comment', 'edited_at', 'reply', 'hidden_at'];

export const reviewsData: PersonalData = {
  tables: ['reviews'],

  exportOf: async (db, { id }) => ({
    reviews: await rowsOf(atSalons(db, 'reviews', ...COLUMNS).where('customer_id', id)),
  }),

  async erase(trx, { id }) {
    await trx('reviews').update({ comment: null }).where('customer_id', id);
  },
};
