import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, line, oneOf, paging, retryable, wholeNumber } from '../fields';
import { giftCard } from '../records/gift-card';

const ledgerEntry = z.object({
  id: z.int(),
  created_at: z.string(),
  kind: z.enum(['sale', 'redemption', 'refund']),
  /** The redemption is the card's own refund. */
  voided: z.boolean(),
  /** The sale is the balance with which the card came from another system. */
  imported: z.optional(z.boolean()),
  appointment_id: z.nullable(z.int()),
  sale_id: z.nullable(z.int()),
  amount: z.int(),
  /** What the card held after this movement. */
  balance: z.int(),
});
export type GiftCardEntry = z.output<typeof ledgerEntry>;

export const sellGiftCard = defineCall({
  method: 'POST',
  path: '/api/salons/:id/gift-cards',
  summary: 'Sell a gift card at the counter, and record its payment. The salon must be on Premium',
  access: ['salon_owner'],
  changes: ['gift-cards'],
  params: byId,
  headers: retryable,
  retry: { byAnyLogin: true },
  body: z.object({
    amount: wholeNumber('Amount', { min: 1, max: 100_000, tooSmall: 'Enter an amount of at least ₹1' }),
    method: oneOf('Payment method', ['cash', 'card', 'upi']),
    months: z._default(wholeNumber('Months', { min: 1, max: 36 }), 12),
    recipient: z._default(clearable(line('Recipient', { max: 80 })), null),
  }),
  output: giftCard,
  creates: true,
});

export const listGiftCards = defineCall({
  method: 'GET',
  path: '/api/salons/:id/gift-cards',
  summary:
    "A salon's gift cards, the newest first. `search` is any part of a code or of the recipient's name",
  access: ['salon_owner'],
  reads: ['gift-cards'],
  params: byId,
  query: z.object({ ...paging, search: z.optional(line('Search', { max: 100 })) }),
  output: giftCard,
  paged: true,
});

export const getGiftCardSummary = defineCall({
  method: 'GET',
  path: '/api/salons/:id/gift-card-summary',
  summary: 'Whether the salon may sell gift cards, and what its unexpired cards still hold',
  access: ['salon_owner'],
  reads: ['gift-cards'],
  params: byId,
  output: z.object({ can_sell: z.boolean(), active_count: z.int(), outstanding: z.int() }),
});

export const getGiftCard = defineCall({
  method: 'GET',
  path: '/api/gift-cards/:id',
  summary: 'One gift card with its ledger, the oldest movement first',
  access: ['salon_owner'],
  reads: ['gift-cards'],
  params: byId,
  output: z.extend(giftCard, { ledger: z.array(ledgerEntry) }),
});
