import * as z from 'zod/mini';
import { defineCall } from '../call';
import { line, oneOf, wholeNumber } from '../fields';
import { MAX_PARTY_GUESTS, PARTY_SERVICES } from '../party-rules';
import { salon } from '../records/salon';
import { MAX_VISIT_SERVICES } from '../records/visit';
import { instant } from '../time-fields';

const services = z
  .array(oneOf('Service', PARTY_SERVICES), 'Services must be a list')
  .check(
    z.minLength(1, 'Please select a service'),
    z.maxLength(MAX_VISIT_SERVICES, `A visit can have at most ${MAX_VISIT_SERVICES} services`),
  );

const readySalon = z.object({
  salon,
  starts_at: z.string(),
  total_price: z.int(),
  price_from: z.boolean(),
  /** By guest, the salon's own services that the plan is made of. */
  service_ids: z.array(z.array(z.int())),
});
export type ReadySalon = z.output<typeof readySalon>;

export const findPartySalons = defineCall({
  method: 'POST',
  path: '/api/party-search',
  summary:
    "A city's salons that can have a party ready by a deadline, the best rated first, each with its total",
  access: 'public',
  reads: ['visits', 'salons', 'menu', 'team'],
  body: z.object({
    city: line('City', { min: 1, max: 80 }),
    ready_by: instant,
    guests: z
      .array(z.object({ services }, 'A guest must be an object'), 'Guests must be a list')
      .check(
        z.minLength(1, 'Add a guest'),
        z.maxLength(MAX_PARTY_GUESTS, `A party can have at most ${MAX_PARTY_GUESTS} guests`),
      ),
    /** The `next` of the page before. */
    after: z._default(wholeNumber('After', { min: 0, max: 1_000_000 }), 0),
  }),
  output: z.object({
    salons: z.array(readySalon),
    /** How many of the city's salons do all of these services. */
    offering: z.int(),
    /** Those of the services that none of the city's salons does. */
    lacking: z.array(z.enum(PARTY_SERVICES)),
    /** Null once all of those have been looked at. A page can be short, since the work for one is bounded. */
    next: z.nullable(z.int()),
  }),
});
