import * as z from 'zod/mini';

export const giftCard = z.object({
  id: z.int(),
  salon_id: z.int(),
  salon_name: z.string(),
  /** In groups of four, as it is printed. */
  code: z.string(),
  /** An imported card's code in the system that sold it. The till takes either. */
  old_code: z.optional(z.string()),
  recipient: z.nullable(z.string()),
  amount: z.int(),
  balance: z.int(),
  status: z.enum(['active', 'spent', 'expired']),
  /** It was refunded unspent. Its status is then `spent`. */
  voided: z.boolean(),
  created_at: z.string(),
  /** The last instant at which it can be redeemed. */
  expires_at: z.string(),
});
export type GiftCard = z.output<typeof giftCard>;
