import {
  AMENITIES,
  cityName,
  DEFAULT_DAY_HOURS,
  dayOf,
  findName,
  SALON_CATEGORIES,
  type SalonFields,
  weekOf,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { PartialModelRow } from 'objection';
import { invalid } from '../../../platform/http/refusals';
import { phoneField } from '../../../platform/phone';
import type { UserRow } from '../../identity';
import { SalonLoginRow } from '../access/login-rows';
import { giveAddress } from '../address/addresses';
import { SalonRow } from '../salon-row';
import { MemberRow } from '../team/member-rows';
import { reindexSalon } from './reindex';

const NEW_SALON = {
  images: [],
  categories: [],
  amenities: [],
  business_hours: weekOf(() => DEFAULT_DAY_HOURS),
  listing_status: 'pending',
  booking_window_days: 30,
  min_notice_minutes: 30,
  cancel_cutoff_minutes: 120,
  name_key: '',
  city_key: '',
  all_categories: [],
  category_text: '',
  search_text: '',
} satisfies PartialModelRow<SalonRow>;

/** Known names get their usual spelling, others stay as typed, and none appears twice. */
function tidyNames(typed: readonly string[], known: readonly string[]): string[] {
  return [...new Set(typed.map((name) => findName(known, name) ?? name))];
}

function columnsOf(
  { paused_today, ...fields }: Partial<SalonFields>,
  now: number,
): PartialModelRow<SalonRow> {
  const { city, phone, categories, amenities } = fields;
  return {
    ...fields,
    ...(city && { city: cityName(city) }),
    ...(phone && { phone: phoneField(phone) }),
    ...(categories && { categories: tidyNames(categories, SALON_CATEGORIES) }),
    ...(amenities && { amenities: tidyNames(amenities, AMENITIES) }),
    ...(paused_today !== undefined && { paused_on: paused_today ? dayOf(now) : null }),
  };
}

function refuseHalfLocation({ latitude, longitude }: Pick<SalonFields, 'latitude' | 'longitude'>): void {
  if ((latitude == null) === (longitude == null)) return;
  throw invalid(
    latitude == null ? 'latitude' : 'longitude',
    'Give both a latitude and a longitude, or neither',
  );
}

/** A new salon's team is its owner, who does every service in the salon's hours. */
export async function insertSalon(
  trx: Knex,
  owner: UserRow,
  fields: SalonFields,
  now: number,
): Promise<SalonRow> {
  refuseHalfLocation(fields);
  const columns = { ...NEW_SALON, ...columnsOf(fields, now), owner_id: owner.id, created_at: now };
  const salon = await SalonRow.query(trx).insert(columns);
  await SalonLoginRow.query(trx).insert({
    salon_id: salon.id,
    user_id: owner.id,
    role: 'owner',
    created_at: now,
  });
  await MemberRow.query(trx).insert({ salon_id: salon.id, name: owner.name, created_at: now });
  await giveAddress(trx, salon, now);
  return reindexSalon(trx, salon);
}

export async function patchSalon(
  trx: Knex,
  salon: SalonRow,
  fields: Partial<SalonFields>,
  now: number,
): Promise<SalonRow> {
  const { latitude = salon.latitude, longitude = salon.longitude } = fields;
  refuseHalfLocation({ latitude, longitude });
  await salon.$query(trx).patch(columnsOf(fields, now));
  return reindexSalon(trx, salon);
}
