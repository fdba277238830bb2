import * as z from 'zod/mini';
import { defineCall } from '../call';
import { email, phone, website } from '../contact-fields';
import { byId, clearable, flag, id, line, listOf, paragraphs, retryable, wholeNumber } from '../fields';
import { businessHoursInput, dayHoursInput } from '../hours-fields';
import { billPrefix, gstin } from '../money-fields';
import { deskRights } from '../records/desk-rights';
import { datedHours, salon } from '../records/salon';
import { westernDigits } from '../text';
import { day } from '../time-fields';

const WEEK_MINUTES = 7 * 24 * 60;

function degrees(label: string, limit: number): z.ZodMiniNumber<number> {
  const message = `${label} must be a number from -${limit} to ${limit}`;
  return z.number(message).check(z.minimum(-limit, message), z.maximum(limit, message));
}

const pinCode = z.string('PIN code must be text').check(
  z.overwrite((text) => westernDigits(text).replace(/[\s-]/g, '')),
  z.regex(/^[1-9]\d{5}$/, 'PIN code must be 6 digits'),
);

const salonFields = z.object({
  name: line('Salon name', { min: 3, max: 100, tooShort: 'Salon name must be at least 3 characters long' }),
  city: line('City', { min: 2, max: 60 }),
  address: line('Address', { min: 5, max: 200, tooShort: 'Address must be at least 5 characters long' }),
  phone,
  description: paragraphs('Description', {
    min: 10,
    max: 2000,
    tooShort: 'Description must be at least 10 characters long',
  }),
  locality: clearable(line('Locality', { max: 80 })),
  pin_code: clearable(pinCode),
  latitude: clearable(degrees('Latitude', 90)),
  longitude: clearable(degrees('Longitude', 180)),
  email: clearable(email),
  website: clearable(website),
  categories: z.optional(listOf('Categories', line('A category', { min: 1, max: 40 }), 12)),
  amenities: z.optional(listOf('Amenities', line('An amenity', { min: 1, max: 40 }), 20)),
  business_hours: z.optional(businessHoursInput),
  booking_window_days: z.optional(wholeNumber('Booking window', { min: 0, max: 365 })),
  min_notice_minutes: z.optional(wholeNumber('Least notice', { min: 0, max: WEEK_MINUTES })),
  cancel_cutoff_minutes: z.optional(wholeNumber('Cancellation cut-off', { min: 0, max: WEEK_MINUTES })),
  shows_wait: z.optional(flag('Show the wait')),
  needs_verified_phone: z.optional(flag('Require a verified number')),
  auto_confirm: z.optional(flag('Confirm automatically')),
  paused_today: z.optional(flag('Pause for today')),
});
export type SalonFields = z.output<typeof salonFields>;

const newSalon = z.extend(salonFields, {
  /** One of the owner's salons, whose menu, products, packages and settings the new one starts with. */
  copy_from_id: clearable(id('Salon to copy')),
  /** Needed to copy a salon that is registered for GST. */
  prefix: clearable(billPrefix),
  /** In place of the copied one. */
  gstin: clearable(gstin),
});
export type NewSalon = z.output<typeof newSalon>;

/** The fields of `createSalon` and `updateSalon`, as one form. */
export const salonForm = { body: z.partial(newSalon) };

export const createSalon = defineCall({
  method: 'POST',
  path: '/api/salons',
  summary: 'Create a salon, empty or as a copy of another, which stays unlisted until an admin approves it',
  access: ['salon_owner'],
  changes: ['salons'],
  headers: retryable,
  body: newSalon,
  output: salon,
  creates: true,
});

export const updateSalon = defineCall({
  method: 'PUT',
  path: '/api/salons/:id',
  summary: "Change a salon's details, hours or booking settings",
  access: ['salon_owner'],
  changes: ['salons'],
  params: byId,
  body: z.partial(salonFields),
  output: salon,
});

/** The dashboard keeps the id of the salon that it last showed here, so that the server can render that one. */
export const SALON_COOKIE = 'nikhaar_salon';

const mySalon = z.extend(salon, {
  /** A desk login uses the diary, clients and checkout, and sees no reports, exports, settings or billing. */
  role: z.enum(['owner', 'desk']),
  rights: deskRights,
  /** It is the one that `SALON_COOKIE` names. */
  last_used: z.optional(z.boolean()),
});
export type MySalon = z.output<typeof mySalon>;

export const listMySalons = defineCall({
  method: 'GET',
  path: '/api/my-salons',
  summary: 'The salons that the user has access to, with their role at each',
  access: ['salon_owner'],
  reads: ['salons', 'reviews', 'premium'],
  output: z.array(mySalon),
});

export const listOwnerSalons = defineCall({ ...listMySalons, path: '/api/salons/owner' });

export const closeSalon = defineCall({
  method: 'POST',
  path: '/api/salons/:id/close',
  summary: 'Close a salon down: unlist it and cancel its upcoming visits',
  access: ['salon_owner'],
  changes: ['salons', 'visits'],
  params: byId,
  output: salon,
});

export const requestApproval = defineCall({
  method: 'POST',
  path: '/api/salons/:id/approval-request',
  summary: 'Ask for approval again, after being turned down or closing down',
  access: ['salon_owner'],
  changes: ['salons'],
  params: byId,
  output: salon,
});

const byDate = z.extend(byId, { date: day });

export const setException = defineCall({
  method: 'PUT',
  path: '/api/salons/:id/exceptions/:date',
  summary: 'Close the salon on a date, or give that date other hours',
  access: ['salon_owner'],
  changes: ['salons'],
  params: byDate,
  body: dayHoursInput,
  output: datedHours,
});

/** The date and the body of `setException`, as one form. */
export const specialDayForm = { body: z.object({ date: day, hours: dayHoursInput }) };

export const deleteException = defineCall({
  method: 'DELETE',
  path: '/api/salons/:id/exceptions/:date',
  summary: 'Return a date to the weekly hours',
  access: ['salon_owner'],
  changes: ['salons'],
  params: byDate,
});
