import * as z from 'zod/mini';

/** What the book calls each kind of movement, in the order in which it lists them. */
export const BOOK_HEADINGS = {
  payment: 'Bills',
  gift_card_sale: 'Gift cards sold',
  package_sale: 'Packages sold',
  wallet_sale: 'Wallets sold',
  advance: 'Advances',
  due_payment: 'Old dues collected',
  tip: 'Tips',
  cash_in: 'Cash put in',
  refund: 'Refunds',
  prepaid_refund: 'Wallets and gift cards refunded',
  expense: 'Expenses',
  salary_advance: 'Salary advances',
  salary: 'Salaries',
  tip_payout: 'Tips handed out',
  cash_out: 'Cash taken out',
  correction: 'Corrected methods',
  counted: 'Counted on an earlier day',
} as const;
export type BookHeading = keyof typeof BOOK_HEADINGS;

export const bookEntry = z.object({
  id: z.int(),
  /** A key of `BOOK_HEADINGS`. */
  kind: z.string(),
  /** `cash`, `card`, `upi`, `bank` or `unrecorded`. */
  method: z.string(),
  /** Negative when money went out. */
  amount: z.int(),
  category: z.nullable(z.string()),
  note: z.nullable(z.string()),
  sale_id: z.nullable(z.int()),
  /** Of its sale, or for a refund of its credit note. */
  number: z.nullable(z.string()),
  appointment_id: z.nullable(z.int()),
  client_name: z.nullable(z.string()),
  staff_id: z.nullable(z.int()),
  staff_name: z.nullable(z.string()),
  taken_by: z.string(),
  /** The entry that this one reverses or corrects. */
  corrects_id: z.nullable(z.int()),
  /** It cancels an earlier entry, in an undo or a correction. */
  reversal: z.boolean(),
  /** Whether `correctPayment` and `reverseBookEntry` would take it. */
  can_correct: z.boolean(),
  can_reverse: z.boolean(),
  created_at: z.string(),
});
export type BookEntry = z.output<typeof bookEntry>;

const byMethod = z.object({ cash: z.int(), card: z.int(), upi: z.int() });

export const dayClose = z.object({
  id: z.int(),
  date: z.string(),
  expected_cash: z.int(),
  counted_cash: z.int(),
  /** What stayed in the drawer for the next day. */
  left_cash: z.int(),
  reason: z.nullable(z.string()),
  note: z.nullable(z.string()),
  closed_by: z.string(),
  closed_at: z.string(),
  reopened_at: z.nullable(z.string()),
});
export type DayClose = z.output<typeof dayClose>;

export const dayBook = z.object({
  date: z.string(),
  opening_cash: z.int(),
  /** `opening_cash` and `by_method.cash`. */
  expected_cash: z.int(),
  /** In, less out. */
  by_method: byMethod,
  /** What was taken for visits that were completed without saying how. */
  unrecorded: z.int(),
  /** `by_method` under each key of `BOOK_HEADINGS` that has an entry. */
  headings: z.array(z.extend(byMethod, { kind: z.string() })),
  /** Bills issued in this book, less its refunds and voids, and without gift cards and wallets sold. */
  takings: z.int(),
  bills: z.int(),
  /** `owed` is everything not yet handed to the member, from earlier days too. */
  tips: z.array(
    z.object({ staff_id: z.int(), name: z.string(), earned: z.int(), given: z.int(), owed: z.int() }),
  ),
  /** Oldest first. Only the owner sees those paid from the bank. */
  entries: z.array(bookEntry),
  close: z.nullable(dayClose),
  /** It is not in the future, and neither it nor a later day is closed. */
  can_close: z.boolean(),
  /** It is the latest closed day, and the user is the owner. */
  can_reopen: z.boolean(),
  /** It is today, and no day has been closed. */
  can_set_opening: z.boolean(),
  /** The latest earlier day on which money moved, if the drawer has not been counted since. */
  unclosed_day: z.nullable(z.string()),
});
export type DayBook = z.output<typeof dayBook>;
