import { type PersonalData, rowsOf } from '../../platform/personal-data';

/** Anybody can register with an address, so only a verified one claims what was sent from it. */
export const siteData: PersonalData = {
  tables: ['contact_messages'],

  exportOf: async (db, { email, email_verified_at }) => ({
    contact_messages: email_verified_at
      ? await rowsOf(db('contact_messages').select('name', 'topic', 'message', 'created_at').where({ email }))
      : [],
  }),

  async erase(trx, { email, email_verified_at }) {
    if (email_verified_at) await trx('contact_messages').delete().where({ email });
  },
};
