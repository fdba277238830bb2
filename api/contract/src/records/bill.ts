import * as z from 'zod/mini';
import { saleDocument } from './sale';

/** The ways in which money itself changes hands. */
export const MONEY_METHODS = ['cash', 'card', 'upi'] as const;
export type MoneyMethod = (typeof MONEY_METHODS)[number];

/** `unrecorded` is what remained to pay when a visit was completed without a checkout. */
export const PAYMENT_METHODS = [...MONEY_METHODS, 'gift_card', 'unrecorded'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

const movement = z.object({
  kind: z.enum(['advance', 'payment', 'tip', 'refund']),
  method: z.enum(PAYMENT_METHODS),
  /** Negative for a refund, and for a payment or tip that an undo reversed. */
  amount: z.int(),
});
export type Movement = z.output<typeof movement>;

const receipt = z.object({
  salon: z.object({ name: z.string(), address: z.string(), phone: z.string() }),
  lines: z.array(z.object({ name: z.string(), staff_name: z.string(), price: z.int() })),
  discount: z.int(),
  credit: z.int(),
  total: z.int(),
  payments: z.array(movement),
  /** Its place in its series. */
  number: z.int(),
  client_name: z.string(),
  issued_at: z.string(),
  /** The completion that it was issued for has been undone. */
  void: z.boolean(),
});
export type Receipt = z.output<typeof receipt>;

export const bill = z.object({
  payments: z.array(z.extend(movement, { id: z.int(), created_at: z.string() })),
  /** Latest first. A customer sees a bill for several visits only if it is made out to them. */
  sales: z.array(saleDocument),
  /** The same documents in short, without tax or dues. */
  receipts: z.array(receipt),
  /** The money that the salon holds for this visit, tips apart. Before completion, that is the advance. */
  refundable: z.int(),
  /** The customer's referral credit at this salon. */
  credit: z.int(),
  /** Only the salon sees it. */
  upi_id: z.nullable(z.string()),
});
export type Bill = z.output<typeof bill>;
