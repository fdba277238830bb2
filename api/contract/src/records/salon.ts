import * as z from 'zod/mini';
import { weekOf } from '../hours';
import { GENDERS } from '../taxonomy';

export const LISTING_STATUSES = ['pending', 'approved', 'rejected', 'suspended', 'closed'] as const;
export type ListingStatus = (typeof LISTING_STATUSES)[number];

export const dayHours = z.object({ isOpen: z.boolean(), open: z.string(), close: z.string() });
export const datedHours = z.extend(dayHours, { date: z.string() });

export const salon = z.object({
  id: z.int(),
  owner_id: z.int(),
  name: z.string(),
  description: z.string(),
  address: z.string(),
  locality: z.nullable(z.string()),
  city: z.string(),
  pin_code: z.nullable(z.string()),
  latitude: z.nullable(z.number()),
  longitude: z.nullable(z.number()),
  phone: z.string(),
  /** The phone as it is written in India. */
  phone_display: z.string(),
  email: z.nullable(z.string()),
  website: z.nullable(z.string()),
  images: z.array(z.string()),
  rating: z.number(),
  review_count: z.int(),
  service_count: z.int(),
  /** Of its services, if it has any. */
  lowest_price: z.nullable(z.int()),
  categories: z.array(z.string()),
  /** The chosen categories, and those that the menu implies. */
  all_categories: z.array(z.string()),
  amenities: z.array(z.string()),
  business_hours: z.object(weekOf(() => dayHours)),
  /** Today's date and hours, after closures. */
  today: datedHours,
  open_now: z.boolean(),
  /** When a salon that is closed now opens again, if it does within two months. */
  next_opening: z.nullable(z.object({ date: z.string(), open: z.string() })),
  is_active: z.boolean(),
  listing_status: z.enum(LISTING_STATUSES),
  /** Why the salon was turned down or suspended. */
  listing_note: z.nullable(z.string()),
  booking_window_days: z.int(),
  min_notice_minutes: z.int(),
  cancel_cutoff_minutes: z.int(),
  auto_confirm: z.boolean(),
  needs_verified_phone: z.boolean(),
  shows_wait: z.boolean(),
  /** How long a walk-in would wait. Null unless the salon shows it, and its desk has lately kept the queue up. */
  wait_minutes: z.nullable(z.int()),
  paused_today: z.boolean(),
  created_at: z.string(),
});
export type Salon = z.output<typeof salon>;

const matchedService = z.object({
  service_id: z.int(),
  name: z.string(),
  price: z.int(),
  price_from: z.boolean(),
  duration: z.int(),
});

export const foundSalon = z.extend(salon, {
  distance_km: z.optional(z.number()),
  match: z.optional(
    z.extend(matchedService, {
      /** Where the line asks for several services, those after the first. `slots` leave time for them all. */
      also: z.array(matchedService),
      /** Where the line asks for a woman or a man to do the work. `slots` are theirs. */
      staff_gender: z.optional(z.enum(GENDERS)),
      slots: z.array(z.string()),
    }),
  ),
});
export type FoundSalon = z.output<typeof foundSalon>;
