// All that a stylist's login opens. No answer here has a field for a phone, an e-mail address or another member's money.
import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, line, oneOf } from '../fields';
import { month } from '../money-fields';
import { clientNote } from '../records/client-note';
import { payStatement } from '../records/pay';
import { day } from '../time-fields';
import { VISIT_STAGES, VISIT_STATUSES } from '../visit-status';

/** A stylist's login is no role of its own: either kind of account can hold one. */
const access = ['customer', 'salon_owner'] as const;

const workplace = z.object({ salon_id: z.int(), salon_name: z.string(), staff_name: z.string() });
export type Workplace = z.output<typeof workplace>;

const stylistLinkCall = {
  path: '/api/stylist-links/:token',
  access,
  params: z.object({ token: line('The link', { max: 200 }) }),
  output: z.extend(workplace, { accepted: z.boolean() }),
} as const;

export const getStylistLink = defineCall({
  ...stylistLinkCall,
  method: 'GET',
  summary: 'The salon and the member whose login a link offers',
  reads: ['access'],
});

export const acceptStylistLink = defineCall({
  ...stylistLinkCall,
  method: 'POST',
  summary: "Take up a member's login. Repeating it changes nothing",
  changes: ['access', 'user'],
});

export const listWorkplaces = defineCall({
  method: 'GET',
  path: '/api/stylist/salons',
  summary: "The salons at which the user has a stylist's login",
  access,
  reads: ['access'],
  output: z.array(workplace),
});

const span = { starts_at: z.string(), ends_at: z.string() };

const stylistVisit = z.object({
  id: z.int(),
  status: z.enum(VISIT_STATUSES),
  client_name: z.string(),
  for_name: z.nullable(z.string()),
  note: z.nullable(z.string()),
  client_notes: z.nullable(z.string()),
  /** The client's latest few of each kind, the latest first. */
  dated_notes: z.array(z.pick(clientNote, { id: true, kind: true, date: true, text: true })),
  arrived_at: z.nullable(z.string()),
  started_at: z.nullable(z.string()),
  /** Only this member's part of the visit. */
  ...span,
  items: z.array(z.object({ name: z.string(), ...span })),
});
export type StylistVisit = z.output<typeof stylistVisit>;

const stylistDay = z.object({
  date: z.string(),
  /** The member's hours less their breaks, in minutes since midnight. */
  working: z.array(z.object({ start: z.int(), end: z.int() })),
  time_off: z.array(
    z.object({ id: z.int(), kind: z.enum(['leave', 'block']), ...span, note: z.nullable(z.string()) }),
  ),
  visits: z.array(stylistVisit),
});
export type StylistDay = z.output<typeof stylistDay>;

export const getStylistDay = defineCall({
  method: 'GET',
  path: '/api/stylist/salons/:id/day',
  summary:
    "The stylist's own visits on a day, today by default. Phones and e-mail addresses in the text are masked",
  access,
  reads: ['visits', 'clients', 'team'],
  params: byId,
  query: z.object({ date: z.optional(day) }),
  output: stylistDay,
});

export const setOwnVisitStage = defineCall({
  method: 'PUT',
  path: '/api/stylist/appointments/:id/stage',
  summary: "Mark one of the stylist's own confirmed visits as arrived or started, or take that back",
  access,
  changes: ['visits'],
  params: byId,
  body: z.object({ stage: oneOf('Stage', VISIT_STAGES) }),
});

export const getOwnStatement = defineCall({
  method: 'GET',
  path: '/api/stylist/salons/:id/statement',
  summary: "The stylist's own commission, tips and advances in a month",
  access,
  reads: ['sales', 'visits', 'team'],
  params: byId,
  query: z.object({ month }),
  output: payStatement,
});
