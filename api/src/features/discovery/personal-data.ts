import { atSalons, type PersonalData, rowsOf } from '../../platform/personal-data';

export const discoveryData: PersonalData = {
  tables: ['favourites'],

  exportOf: async (db, { id }) => ({
    favourites: await rowsOf(atSalons(db, 'favourites').where('user_id', id)),
  }),

  async erase(trx, { id }) {
    await trx('favourites').delete().where('user_id', id);
  },
};
