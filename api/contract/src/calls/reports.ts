import * as z from 'zod/mini';
import { defineCall } from '../call';
import { id, paging } from '../fields';
import { PAYMENT_METHODS } from '../records/bill';
import { visit } from '../records/visit';
import { addDays } from '../time';
import { day } from '../time-fields';

const MAX_REPORT_DAYS = 366;

/** IST days, both included. Without `salon_id`, every salon that the user owns. */
const range = z.object({ from: day, to: day, salon_id: z.optional(id('Salon')) });
export type ReportRange = z.output<typeof range>;

/** What is wrong with a range of two real days, if anything. */
export function rangeFault({ from, to }: ReportRange): string | undefined {
  if (to < from) return 'The last day must not be before the first';
  return to >= addDays(from, MAX_REPORT_DAYS)
    ? `A report can cover at most ${MAX_REPORT_DAYS} days`
    : undefined;
}

const takings = z.object({
  amount: z.int(),
  visits: z.int(),
  /** Sales that completed no visit. */
  counter_sales: z.int(),
  /** Every day of the range, in order. */
  days: z.array(z.object({ date: z.string(), amount: z.int(), visits: z.int() })),
});
export type Takings = z.output<typeof takings>;

const member = { staff_id: z.int(), salon_id: z.int(), name: z.string() };
const sold = { amount: z.int(), count: z.int() };
const minutes = { booked_minutes: z.int(), working_minutes: z.int() };

const report = z.object({
  takings,
  methods: z.array(z.object({ method: z.enum(PAYMENT_METHODS), amount: z.int() })),
  /** The takings that wallets paid. They and `unpaid` are what `methods` leave over. */
  from_wallets: z.int(),
  unpaid: z.object({ due: z.int(), written_off: z.int() }),
  /** Money received that is not takings. */
  beside_takings: z.object({
    tips: z.int(),
    advances: z.int(),
    gift_cards_sold: z.int(),
    wallets_sold: z.int(),
  }),
  services: z.array(z.object({ name: z.string(), ...sold })),
  /** The takings that are not services, by the lines' kind. */
  others: z.array(z.object({ kind: z.string(), name: z.string(), ...sold })),
  /** What each did and sold. */
  members: z.array(z.object({ ...member, ...sold })),
  diary: z.object({ ...minutes, members: z.array(z.object({ ...member, ...minutes })) }),
  missed: z.object({
    cancelled: z.int(),
    cancelled_late: z.int(),
    no_shows: z.int(),
    /** What those visits were quoted at. */
    amount: z.int(),
    /** Visits of any status in the range. */
    out_of: z.int(),
  }),
  clients: z.object({ new: z.int(), returning: z.int() }),
});
export type Report = z.output<typeof report>;

export const getReport = defineCall({
  method: 'GET',
  path: '/api/reports',
  summary: 'Takings, how full the diary was, missed visits and clients, over a range of days',
  access: ['salon_owner'],
  reads: ['visits', 'sales', 'gift-cards'],
  query: range,
  output: report,
  lengthy: true,
});

export const getTakings = defineCall({
  method: 'GET',
  path: '/api/reports/takings',
  summary: 'Takings, day by day',
  access: ['salon_owner'],
  reads: ['visits', 'sales', 'gift-cards'],
  query: range,
  output: takings,
});

export const listMissedVisits = defineCall({
  method: 'GET',
  path: '/api/reports/missed',
  summary: 'The cancellations and no-shows of a range of days, latest first',
  access: ['salon_owner'],
  reads: ['visits', 'clients', 'salons'],
  query: z.extend(range, paging),
  output: visit,
  paged: true,
});
