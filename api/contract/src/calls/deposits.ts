import * as z from 'zod/mini';
import { defineCall } from '../call';
import { asTyped, byId, line, listOf, wholeNumber } from '../fields';
import { deposit, depositQuote } from '../records/deposit';
import { MAX_VISIT_SERVICES } from '../records/visit';
import { westernDigits } from '../text';
import { queryServiceIds } from './availability';

const queryPrices = asTyped<string, number[]>(
  (input) => String(input).split(','),
  listOf('Prices', wholeNumber('Price', { min: 0, max: 1_000_000 }), MAX_VISIT_SERVICES),
);

export const getDepositQuote = defineCall({
  method: 'GET',
  path: '/api/salons/:id/deposit',
  summary: 'The deposit that the caller would be asked for these services, and its terms',
  access: 'public',
  reads: ['deposits', 'menu', 'salons', 'user'],
  params: byId,
  /** `prices` are those of the chosen time, joined by commas, where members have their own. */
  query: z.object({ service_id: queryServiceIds, prices: z.optional(queryPrices) }),
  output: depositQuote,
});

export const getVisitDeposit = defineCall({
  method: 'GET',
  path: '/api/appointments/:id/deposit',
  summary: "A visit's deposit, and what has become of it",
  access: ['customer', 'salon_owner'],
  reads: ['deposits', 'visits', 'sales'],
  params: byId,
  output: deposit,
});

export const byDepositToken = z.object({ token: line('Token', { min: 1, max: 100 }) });

export const getSharedDeposit = defineCall({
  method: 'GET',
  path: '/api/deposit-links/:token',
  summary: 'A deposit, for whoever has its private link',
  access: 'public',
  reads: ['deposits', 'visits'],
  params: byDepositToken,
  output: deposit,
});

const NOT_A_REFERENCE = 'Enter the 12-digit UPI reference (UTR) from your payment app';

/** Apps print it in groups, and it is often pasted with its label. */
function bareReference(input: unknown): unknown {
  if (typeof input !== 'string') return input;
  return westernDigits(input)
    .replace(/^[\p{L}\p{M}\s.:#()/]+/u, '')
    .replace(/[\s\p{Cf}-]/gu, '');
}

export const claimDeposit = defineCall({
  method: 'PUT',
  path: '/api/deposit-links/:token/reference',
  summary: 'Say that a deposit was paid by UPI. The same reference again changes nothing',
  access: 'public',
  changes: ['deposits', 'visits'],
  params: byDepositToken,
  body: z.object({
    reference: asTyped<string, string>(
      bareReference,
      z.string(NOT_A_REFERENCE).check(z.regex(/^\d{12}$/, NOT_A_REFERENCE)),
    ),
  }),
  output: deposit,
});

export const openDepositCheckout = defineCall({
  method: 'PUT',
  path: '/api/deposit-links/:token/checkout',
  summary: "The address of Razorpay's page for paying a deposit. It is the same each time",
  access: 'public',
  changes: ['deposits'],
  params: byDepositToken,
  output: z.object({ url: z.string() }),
});
