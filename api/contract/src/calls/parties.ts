import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, id, line, listOf, oneOf, paragraphs, retryable, wholeNumber } from '../fields';
import { MAX_PARTY_GUESTS } from '../party-rules';
import { depositQuote } from '../records/deposit';
import { MAX_VISIT_SERVICES, visit } from '../records/visit';
import { instant } from '../time-fields';
import { visitServiceIds } from './availability';

// Not translated: the page stops at the most guests.
const guests = z
  .array(
    z.object(
      { name: line('Name', { min: 1, max: 80 }), service_ids: visitServiceIds },
      'A guest must be an object',
    ),
    'Guests must be a list',
  )
  .check(
    z.minLength(1, 'Add a guest'),
    z.maxLength(MAX_PARTY_GUESTS, `A party can have at most ${MAX_PARTY_GUESTS} guests`),
  );

/** By guest and service, the plan that was shown. With it, exactly that is booked or nothing. Without it, a plan is made afresh. */
const shownPlan = z.optional(
  listOf(
    'Plan',
    listOf(
      'Plan',
      z.object({ staff_id: id('Staff'), starts_at: instant }, 'A plan must hold objects'),
      MAX_VISIT_SERVICES,
    ),
    MAX_PARTY_GUESTS,
  ),
);
export type ShownPlan = NonNullable<z.output<typeof shownPlan>>;

const outline = {
  starts_at: z.string(),
  ready_by: z.string(),
  total_price: z.int(),
  price_from: z.boolean(),
};

const partyPlan = z.object({
  ...outline,
  /** The search reached its bound, so a plan that starts later may exist. */
  stopped_early: z.boolean(),
  /** In the guests' order. `date` is when to arrive. */
  visits: z.array(
    z.extend(z.pick(visit, { date: true, ends_at: true, total_price: true, items: true }), {
      for_name: z.string(),
    }),
  ),
});
export type PartyPlan = z.output<typeof partyPlan>;

/** Its start and its total leave out guests who have cancelled. */
const party = z.object({
  id: z.int(),
  ...outline,
  visits: z.array(z.extend(visit, { for_name: z.string() })),
});
export type Party = z.output<typeof party>;

const BOTH_SIDES = ['customer', 'salon_owner'] as const;
const DIARY = ['visits', 'salons', 'menu', 'team'] as const;

export const planParty = defineCall({
  method: 'POST',
  path: '/api/salons/:id/party-plans',
  summary: 'The latest plan that has every guest ready by a deadline. Nothing is stored',
  access: 'public',
  reads: [...DIARY, 'deposits', 'user'],
  params: byId,
  body: z.object({ ready_by: instant, guests }),
  output: z.extend(partyPlan, { deposit: depositQuote }),
});

const partyBooking = z.object({
  ready_by: instant,
  guests,
  plan: shownPlan,
  expected_total: z.optional(wholeNumber('Expected total', { min: 0, max: 100_000_000 })),
  expected_deposit: z.optional(wholeNumber('Expected deposit', { min: 0, max: 100_000_000 })),
  note: clearable(paragraphs('Note', { max: 500 })),
});
export type PartyBooking = z.output<typeof partyBooking>;

export const bookParty = defineCall({
  method: 'POST',
  path: '/api/salons/:id/parties',
  summary: 'Book a visit for every guest, or for none',
  access: ['customer'],
  changes: ['visits', 'clients'],
  wrongRole: 'Only customers can book appointments',
  params: byId,
  headers: retryable,
  body: partyBooking,
  output: party,
  creates: true,
});

export const getParty = defineCall({
  method: 'GET',
  path: '/api/parties/:id',
  summary: "A party and each guest's visit",
  access: BOTH_SIDES,
  reads: ['visits', 'clients', 'salons'],
  params: byId,
  output: party,
});

export const planPartyMove = defineCall({
  method: 'POST',
  path: '/api/parties/:id/plans',
  summary: "A plan for another deadline, with the party's own times counting as free. Nothing is stored",
  access: BOTH_SIDES,
  reads: DIARY,
  params: byId,
  body: z.object({ ready_by: instant }),
  output: partyPlan,
});

export const moveParty = defineCall({
  method: 'PUT',
  path: '/api/parties/:id',
  summary: 'Move every guest who is still coming. The prices stay',
  access: BOTH_SIDES,
  changes: ['visits'],
  params: byId,
  body: z.object({ ready_by: instant, plan: shownPlan }),
  output: party,
});

export const setPartyStatus = defineCall({
  method: 'PUT',
  path: '/api/parties/:id/status',
  summary: 'Confirm or cancel every guest who is still coming. A customer can only cancel',
  access: BOTH_SIDES,
  changes: ['visits'],
  params: byId,
  body: z.object({ status: oneOf('Status', ['confirmed', 'cancelled']) }),
  output: party,
});
