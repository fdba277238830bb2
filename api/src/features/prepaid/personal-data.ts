import { atSalons, type PersonalData, rowsOf } from '../../platform/personal-data';

export const prepaidData: PersonalData = {
  tables: ['gift_cards', 'gift_card_entries', 'credit_entries'],

  exportOf: async (db, { id }) => ({
    gift_cards: await rowsOf(
      atSalons(db, 'gift_cards', 'code', 'recipient', 'amount', 'balance', 'expires_at').where(
        'holder_id',
        id,
      ),
    ),
    credit: await rowsOf(atSalons(db, 'credit_entries', 'amount').where('user_id', id)),
  }),

  async erase(trx, { id }) {
    await trx('gift_cards')
      .update({ holder_id: null, recipient: null, recipient_key: null })
      .where('holder_id', id);
  },
};
