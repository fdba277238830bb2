import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, flag, id, line, listOf, oneOf, wholeNumber } from '../fields';
import { keyed, moneyMethod, rupees } from '../money-fields';
import { deposit } from '../records/deposit';

export const DEPOSIT_UNITS = ['rupees', 'percent'] as const;

const charge = { amount: z.int(), unit: z.enum(DEPOSIT_UNITS) };

const depositRules = z.object({
  /** On the total of every online booking. */
  every_visit: z.nullable(z.object(charge)),
  /** On each of these services. */
  services: z.array(z.object({ ...charge, service_id: z.int() })),
  /** On the total, from a customer with at least `count` no-shows here in the past year. */
  no_shows: z.nullable(z.object({ ...charge, count: z.int() })),
  /** The notice for which a deposit is returned. The salon's cancellation cut-off applies if it is longer. */
  notice_hours: z.int(),
});
export type DepositRules = z.output<typeof depositRules>;

const depositSettings = z.extend(depositRules, {
  upi_id: z.nullable(z.string()),
  /** Whether this site can keep a salon's Razorpay keys. */
  razorpay_offered: z.boolean(),
  razorpay: z.nullable(
    z.object({
      key_id_ending: z.string(),
      is_test: z.boolean(),
      /** False when the site can no longer decrypt the keys, which must then be entered again. */
      is_usable: z.boolean(),
      /** When a correctly signed webhook last came. */
      heard_at: z.nullable(z.string()),
    }),
  ),
  webhook_url: z.string(),
});
export type DepositSettings = z.output<typeof depositSettings>;

const settingsCall = { access: ['salon_owner'], params: byId, output: depositSettings } as const;

export const getDepositSettings = defineCall({
  ...settingsCall,
  method: 'GET',
  path: '/api/salons/:id/deposit-settings',
  summary: 'When a salon asks for a deposit, and how it is paid',
  reads: ['deposits', 'menu', 'salons'],
});

const typedCharge = { amount: rupees('Deposit', 1), unit: oneOf('Unit', DEPOSIT_UNITS) };
const withinWhole = z.refine<{ amount: number; unit: string }>(
  ({ amount, unit }) => unit === 'rupees' || amount <= 100,
  { error: 'A deposit can be at most 100 per cent', path: ['amount'] },
);

export const setDepositRules = defineCall({
  ...settingsCall,
  method: 'PUT',
  path: '/api/salons/:id/deposit-settings',
  summary:
    'Change when later bookings need a deposit. Where several rules apply, the largest amount is asked',
  changes: ['deposits'],
  body: z.object({
    every_visit: clearable(z.object(typedCharge).check(withinWhole)),
    services: z.optional(
      listOf('Services', z.object({ ...typedCharge, service_id: id('Service') }).check(withinWhole), 1000),
    ),
    no_shows: clearable(
      z.object({ ...typedCharge, count: wholeNumber('No-shows', { min: 1, max: 10 }) }).check(withinWhole),
    ),
    notice_hours: z.optional(wholeNumber('Notice', { min: 0, max: 720 })),
  }),
});

export const setRazorpayKeys = defineCall({
  ...settingsCall,
  method: 'PUT',
  path: '/api/salons/:id/razorpay',
  summary: "Try a salon's Razorpay keys, and store them encrypted. No call gives them back",
  changes: ['deposits'],
  body: z.object({
    key_id: line('Key ID', { min: 1, max: 60 }).check(
      z.regex(/^rzp_(test|live)_[A-Za-z\d]+$/, 'Key ID starts with rzp_live_ or rzp_test_'),
    ),
    key_secret: line('Key secret', { min: 1, max: 200 }),
    webhook_secret: line('Webhook secret', {
      min: 12,
      max: 200,
      tooShort: 'Webhook secret must be at least 12 characters',
    }),
  }),
});

export const removeRazorpayKeys = defineCall({
  ...settingsCall,
  method: 'DELETE',
  path: '/api/salons/:id/razorpay',
  summary: "Forget a salon's Razorpay keys",
  changes: ['deposits'],
});

const task = {
  amount: z.int(),
  code: z.string(),
  appointment_id: z.int(),
  date: z.string(),
  client_name: z.string(),
  client_phone: z.nullable(z.string()),
  /** Of the payment in question. */
  reference: z.string(),
  by_gateway: z.boolean(),
};

const depositTasks = z.object({
  /** Payments to look for, by the payment's id. `is_wanted` is false when the money would have to go back. */
  claims: z.array(z.object({ ...task, id: z.int(), is_wanted: z.boolean(), created_at: z.string() })),
  /** Advances that are still held on cancelled and missed visits. */
  held: z.array(z.object({ ...task, may_keep: z.boolean(), is_no_show: z.boolean() })),
  /** Other money to send back, by the refund's id. `reason` is `late`, `extra` or `cancelled`. */
  refunds: z.array(z.object({ ...task, id: z.int(), reason: z.string(), failure: z.nullable(z.string()) })),
});
export type DepositTasks = z.output<typeof depositTasks>;

export const listDepositTasks = defineCall({
  method: 'GET',
  path: '/api/salons/:id/deposit-tasks',
  summary: 'What waits for the desk, oldest first: references to check, and money to return or keep',
  access: ['salon_owner'],
  reads: ['deposits', 'visits', 'sales'],
  params: byId,
  output: depositTasks,
});

const deskChange = {
  access: ['salon_owner'],
  changes: ['deposits', 'visits', 'sales'],
  params: byId,
  output: deposit,
} as const;

export const answerDepositClaim = defineCall({
  ...deskChange,
  method: 'PUT',
  path: '/api/deposit-payments/:id',
  summary:
    'Say whether a claimed payment arrived. Accepting it confirms the visit. The same answer again changes nothing',
  body: z.object({
    received: flag('Received'),
    /** What arrived, when it is not what was asked. */
    amount: z.optional(rupees('Amount', 1)),
  }),
});

export const refundDeposit = defineCall({
  ...deskChange,
  method: 'POST',
  path: '/api/appointments/:id/deposit-refund',
  summary: "Return a cancelled or missed visit's deposit through Razorpay",
  headers: keyed,
});

export const settleDepositRefund = defineCall({
  ...deskChange,
  method: 'PUT',
  path: '/api/deposit-refunds/:id',
  summary: 'Record that the desk has sent back money that was listed. Repeating it changes nothing',
  body: z.object({ method: moneyMethod }),
});
