import { type PersonalData, rowsOf } from '../../platform/personal-data';
import { visitIdsOf } from '../visits';

export const notificationsData: PersonalData = {
  tables: ['outbox', 'visit_alarms', 'whatsapp_stops'],

  exportOf: async (db, { id }) => ({
    notifications: await rowsOf(
      db('outbox')
        .select('kind', 'channel', 'recipient', 'status', 'delivery', 'sent_at')
        .where('user_id', id)
        .orderBy('id'),
    ),
  }),

  async erase(trx, user) {
    await trx('outbox')
      .delete()
      .where('user_id', user.id)
      .orWhereIn('appointment_id', await visitIdsOf(trx, user));
  },
};
