import type { Knex } from 'knex';
import { atSalons, NOBODY, type PersonalData, rowsOf } from '../../platform/personal-data';
import type { UserRow } from '../identity';
import { ownedSalonIds } from './access/access';
import { forgetAccount } from './clients/forget-account';
import { SalonRow } from './salon-row';
import { clearProfiles } from './team/profile';

function detailsOfOwned(db: Knex, user: UserRow): PromiseLike<SalonRow[]> {
  return SalonRow.query(db)
    .whereIn('id', ownedSalonIds(db, user))
    .select('id', 'name', 'description', 'address', 'locality', 'city', 'pin_code', 'latitude', 'longitude')
    .select('phone', 'email', 'website', 'upi_id', 'images', 'categories', 'amenities', 'business_hours')
    .select('listing_status', 'listing_note', 'created_at')
    .orderBy('id');
}

/** A salon's first member starts with its owner's name. */
export function membersNamedAfter(db: Knex, { id, name }: UserRow): Promise<number[]> {
  const owned = db('salons').select('id').where('owner_id', id);
  return db('staff').whereIn('salon_id', owned).where({ name }).pluck('id');
}

export const salonData: PersonalData = {
  tables: [
    'salons',
    'salon_exceptions',
    'salon_addresses',
    'discarded_images',
    'memberships',
    'desk_invitations',
    'services',
    'rooms',
    'staff',
    'time_off',
    'clients',
    'client_aliases',
    'client_notes',
    'client_messages',
    'whatsapp_consents',
    'invoices',
    'premium_series',
  ],

  // A salon's team, clients and diary are not its owner's personal data.
  exportOf: async (db, user) => ({
    memberships: await rowsOf(atSalons(db, 'memberships', 'role').where('user_id', user.id)),
    salons: await rowsOf(detailsOfOwned(db, user)),
  }),

  async erase(trx, user) {
    await forgetAccount(trx, user.id, NOBODY);
    // With the owner gone, nobody could take the team's pictures down.
    await clearProfiles(trx, await trx('staff').whereIn('salon_id', ownedSalonIds(trx, user)).pluck('id'));
    await trx('staff')
      .update({ name: NOBODY })
      .whereIn('id', await membersNamedAfter(trx, user));
  },
};
