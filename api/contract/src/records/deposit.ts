import * as z from 'zod/mini';

/** How long a visit holds its time while its deposit is awaited. */
export const DEPOSIT_HOLD_MINUTES = 20;

export const depositQuote = z.object({
  /** 0 when none is asked. */
  amount: z.int(),
  /** It is asked, or is larger, because the customer has missed visits at this salon. */
  for_no_shows: z.boolean(),
  /** The visit can be moved, or cancelled with the deposit returned, until this long before it starts. */
  notice_minutes: z.int(),
});
export type DepositQuote = z.output<typeof depositQuote>;

export const deposit = z.object({
  id: z.int(),
  /** Of its private link, which needs no account. Null once its customer has been erased. */
  token: z.nullable(z.string()),
  /** What the payment is marked with, in the salon's UPI app or at Razorpay. */
  code: z.string(),
  amount: z.int(),
  /** `awaited`, `claimed` (a reference waits for the desk), `paid`, `lapsed` or `waived`. */
  status: z.string(),
  /** While it is awaited, when the hold ends. */
  due_at: z.nullable(z.string()),
  /** The last moment at which a cancellation returns it. */
  refundable_until: z.string(),
  /** The ways to pay. A reference can be entered whenever there is a UPI id. */
  upi_id: z.nullable(z.string()),
  can_pay_online: z.boolean(),
  /** `status` is `claimed`, `received` or `rejected`. */
  payments: z.array(
    z.object({
      id: z.int(),
      by_gateway: z.boolean(),
      reference: z.string(),
      amount: z.int(),
      status: z.string(),
    }),
  ),
  /** Of the money received: what the salon has to send back, what Razorpay is sending, and what has gone. */
  owed: z.int(),
  refunding: z.int(),
  returned: z.int(),
  /** After a no-show or a late cancellation: what the salon may still keep or return, and what it has kept. */
  forfeit: z.int(),
  kept: z.int(),
  salon: z.object({ id: z.int(), name: z.string(), phone: z.string(), phone_display: z.string() }),
  /** The visits that share it, earliest first. */
  visits: z.array(z.object({ id: z.int(), date: z.string(), status: z.string(), amount: z.int() })),
});
export type Deposit = z.output<typeof deposit>;
