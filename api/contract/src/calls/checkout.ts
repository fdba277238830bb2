import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, id, line, listOf, oneOf } from '../fields';
import { keyed as headers, moneyMethod as method, rupees } from '../money-fields';
import { bill, MONEY_METHODS } from '../records/bill';
import { MAX_VISIT_SERVICES } from '../records/visit';

export const MAX_ADDED_SERVICES = 10;

const checkout = z.object({
  /** One for each booked service, in order. Left out, each is charged as quoted. */
  prices: z.optional(listOf('Prices', rupees('Price'), MAX_VISIT_SERVICES)),
  added: z._default(
    listOf(
      'Added services',
      z.object({ service_id: id('Service'), staff_id: id('Team member'), price: rupees('Price') }),
      MAX_ADDED_SERVICES,
    ),
    [],
  ),
  discount: clearable(rupees('Discount')),
  credit: clearable(rupees('Referral credit')),
  gift_card_code: clearable(line('Gift card code', { max: 40 })),
  gift_card_amount: clearable(rupees('Gift card amount')),
  payments: z._default(
    listOf('Payments', z.object({ method, amount: rupees('Amount', 1) }), MONEY_METHODS.length),
    [],
  ),
  tip: clearable(rupees('Tip')),
  tip_method: z._default(method, 'cash'),
});
export type Checkout = z.output<typeof checkout>;

export const checkOutVisit = defineCall({
  method: 'POST',
  path: '/api/appointments/:id/checkout',
  summary: 'Complete a visit, record how it was paid and issue its receipt. The amounts must add up',
  access: ['salon_owner'],
  changes: ['visits', 'sales', 'gift-cards', 'referrals'],
  params: byId,
  headers,
  retry: { byAnyLogin: true },
  body: checkout,
  output: bill,
});

const payment = z.object({
  kind: oneOf('Kind', ['advance', 'tip', 'refund']),
  method,
  amount: rupees('Amount', 1),
});
export type NewPayment = z.output<typeof payment>;

export const recordPayment = defineCall({
  method: 'POST',
  path: '/api/appointments/:id/payments',
  summary: 'Record an advance before a visit, a tip after it, or a refund',
  access: ['salon_owner'],
  changes: ['visits', 'sales', 'referrals'],
  params: byId,
  headers,
  retry: { byAnyLogin: true },
  body: payment,
  output: bill,
  creates: true,
});

const upiSetting = z.object({ upi_id: z.nullable(z.string()) });

export const getSalonUpi = defineCall({
  method: 'GET',
  path: '/api/salons/:id/upi',
  summary: "The UPI id that a salon's checkout shows",
  access: ['salon_owner'],
  reads: ['salons'],
  params: byId,
  output: upiSetting,
});

export const setSalonUpi = defineCall({
  method: 'PUT',
  path: '/api/salons/:id/upi',
  summary: "Set or clear a salon's UPI id",
  access: ['salon_owner'],
  changes: ['salons'],
  params: byId,
  body: z.object({
    upi_id: clearable(
      line('UPI ID', { max: 100 }).check(
        z.regex(/^[\w.-]{2,}@[a-z][a-z\d.]+$/i, 'Enter a UPI ID such as name@bank'),
      ),
    ),
  }),
  output: upiSetting,
});
