import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, id, line, listOf, oneOf, retryable, wholeNumber } from '../fields';
import { shiftsInput } from '../hours-fields';
import { percent, rupees } from '../money-fields';
import { leave, member } from '../records/member';
import { payTerms } from '../records/pay';
import { MAX_SERVICE_MINUTES } from '../records/service';
import { GENDERS } from '../taxonomy';
import { day } from '../time-fields';

/** It is replaced whole, and applies to what is sold from then on. */
export const commissionFields = z
  .object(
    {
      services: z._default(percent('Commission on services'), 0),
      products: z._default(percent('Commission on products'), 0),
      /** Rupees of services in a month, before GST. */
      target: z._default(clearable(rupees('Target', 1)), null),
      above_target: z._default(clearable(percent('Commission above the target')), null),
    },
    'Commission must be an object',
  )
  .check(
    z.refine(({ target, above_target }) => target !== null || above_target === null, {
      error: 'Give the target above which this rate applies',
      path: ['target'],
    }),
    z.refine(({ services, target, above_target }) => target === null || (above_target ?? 0) > services, {
      error: 'The rate above the target must be higher than the rate on services',
      path: ['above_target'],
    }),
  );

const ownPrice = z.object(
  {
    service_id: id('Service'),
    price: z._default(clearable(wholeNumber('Price', { min: 1, max: 1_000_000 })), null),
    duration: z._default(clearable(wholeNumber('Duration', { min: 5, max: MAX_SERVICE_MINUTES })), null),
  },
  'A price must be an object',
);

const memberFields = z.object({
  name: line('Name', { min: 1, max: 80 }),
  title: clearable(line('Title', { max: 60 })),
  about: clearable(line('About', { max: 160 })),
  gender: clearable(oneOf('Gender', GENDERS)),
  /** `null` means every service, including those added later. */
  service_ids: clearable(listOf('Services', id('Service'), 1000)),
  /** Their own prices and lengths. The list is replaced whole. */
  prices: clearable(listOf('Prices', ownPrice, 1000)),
  /** `null` means the salon's hours. */
  hours: clearable(shiftsInput),
  /** For a month. */
  salary: clearable(rupees('Salary')),
  commission: clearable(commissionFields),
});
export type MemberFields = z.output<typeof memberFields>;

const ownersMember = z.extend(member, payTerms.shape);

export const createMember = defineCall({
  method: 'POST',
  path: '/api/salons/:id/staff',
  summary: 'Add a member to the team',
  access: ['salon_owner'],
  changes: ['team', 'salons', 'menu'],
  params: byId,
  headers: retryable,
  body: memberFields,
  output: ownersMember,
  creates: true,
});

export const updateMember = defineCall({
  method: 'PUT',
  path: '/api/staff/:id',
  summary: "Change a member's details, services, hours or pay",
  access: ['salon_owner'],
  changes: ['team', 'salons', 'menu'],
  params: byId,
  body: z.partial(memberFields),
  output: ownersMember,
});

export const deleteMember = defineCall({
  method: 'DELETE',
  path: '/api/staff/:id',
  summary: 'Take a member off the team. Their visits stay',
  access: ['salon_owner'],
  changes: ['team', 'salons', 'menu'],
  params: byId,
});

export const listLeave = defineCall({
  method: 'GET',
  path: '/api/salons/:id/leave',
  summary: "The team's present and coming leave",
  access: ['salon_owner'],
  reads: ['team'],
  params: byId,
  output: z.array(leave),
});

export const createLeave = defineCall({
  method: 'POST',
  path: '/api/staff/:id/leave',
  summary: 'Give a member leave, both days included',
  access: ['salon_owner'],
  changes: ['team'],
  params: byId,
  headers: retryable,
  body: z.object({ first_day: day, last_day: day, note: clearable(line('Note', { max: 200 })) }).check(
    z.refine((body) => body.first_day <= body.last_day, {
      error: 'Leave cannot end before it starts',
      path: ['last_day'],
    }),
  ),
  output: leave,
  creates: true,
});

export const deleteLeave = defineCall({
  method: 'DELETE',
  path: '/api/leave/:id',
  summary: 'Withdraw leave',
  access: ['salon_owner'],
  changes: ['team'],
  params: byId,
});
