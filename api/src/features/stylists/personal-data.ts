import { atSalons, type PersonalData, rowsOf } from '../../platform/personal-data';
import { endStylistLogins } from './logins';

export const stylistsData: PersonalData = {
  tables: ['stylist_logins'],

  // The member's visits and pay are the salon's records.
  exportOf: async (db, user) => ({
    stylist_logins: await rowsOf(
      atSalons(db, 'stylist_logins', 'staff_id', 'accepted_at')
        .join('staff', 'staff.id', 'staff_id')
        .select('about', 'photo', 'work')
        .where('user_id', user.id),
    ),
  }),

  erase: endStylistLogins,
};
