import * as z from 'zod/mini';
import { GENDERS } from '../taxonomy';
import { VISIT_STATUSES } from '../visit-status';

export const MAX_VISIT_SERVICES = 6;

export const VISIT_SOURCES = ['online', 'walk_in', 'phone'] as const;
export type VisitSource = (typeof VISIT_SOURCES)[number];

const visitItem = z.object({
  service_id: z.int(),
  name: z.string(),
  price: z.int(),
  price_from: z.boolean(),
  duration: z.int(),
  staff_id: z.int(),
  staff_name: z.string(),
  starts_at: z.string(),
});

export const visit = z.object({
  id: z.int(),
  salon_id: z.int(),
  customer_id: z.nullable(z.int()),
  /** The first of the visit's services. */
  service_id: z.int(),
  date: z.string(),
  ends_at: z.string(),
  status: z.enum(VISIT_STATUSES),
  source: z.enum(VISIT_SOURCES),
  /** The quote. */
  total_price: z.int(),
  /** The sale that settled it or kept its advance, and what that charged for it, less refunds. */
  sale_id: z.nullable(z.int()),
  billed: z.nullable(z.int()),
  /** At least one of the prices is a from-price. */
  price_from: z.boolean(),
  items: z.array(visitItem),
  /** Who is coming: the customer, or the person they booked for. */
  client_name: z.string(),
  /** Only the salon sees the phone and the client's id. */
  client_phone: z.nullable(z.string()),
  client_phone_display: z.nullable(z.string()),
  client_id: z.nullable(z.int()),
  for_name: z.nullable(z.string()),
  note: z.nullable(z.string()),
  wanted_staff_id: z.nullable(z.int()),
  wanted_gender: z.nullable(z.enum(GENDERS)),
  /** After this the customer cannot move the visit, and cancelling it is marked late. */
  cutoff_at: z.string(),
  cancelled_late: z.boolean(),
  /** The deposit that was asked for it, and while that is awaited, when its time is given up. */
  deposit_amount: z.nullable(z.int()),
  deposit_due_at: z.nullable(z.string()),
  /** When the client came in, and when they sat down. */
  arrived_at: z.nullable(z.string()),
  started_at: z.nullable(z.string()),
  /** Shared by the visits of one repeat, and by those of one party. */
  series_id: z.nullable(z.int()),
  party_id: z.nullable(z.int()),
  /** When the salon marked it completed or a no-show, which it can undo on that day. */
  settled_at: z.nullable(z.string()),
  salon: z.object({
    id: z.int(),
    name: z.string(),
    address: z.string(),
    locality: z.nullable(z.string()),
    city: z.string(),
    latitude: z.nullable(z.number()),
    longitude: z.nullable(z.number()),
    phone: z.string(),
    phone_display: z.string(),
    images: z.array(z.string()),
  }),
  created_at: z.string(),
});
export type Visit = z.output<typeof visit>;

/** `warnings` tell the salon what it went against: the hours, time off, or the customer's wish. */
export const warnedVisit = z.extend(visit, { warnings: z.array(z.string()) });
export type WarnedVisit = z.output<typeof warnedVisit>;

export const visitEvent = z.object({
  id: z.int(),
  /** `booked`, `moved`, `extended`, `shortened`, `undone`, `renamed`, `client_changed`, or a new status. */
  kind: z.string(),
  by: z.enum(['customer', 'salon', 'system']),
  by_name: z.nullable(z.string()),
  /** For a move, the start before it and after it. For a change of length, the end. */
  from: z.nullable(z.string()),
  to: z.nullable(z.string()),
  /** For a move that changed the members, their names before it and after it. */
  members: z.nullable(z.object({ from: z.array(z.string()), to: z.array(z.string()) })),
  /** For `renamed` and `client_changed`, which only the salon sees, the client's name before and after. */
  names: z.nullable(z.object({ from: z.string(), to: z.string() })),
  created_at: z.string(),
});
export type VisitEvent = z.output<typeof visitEvent>;
