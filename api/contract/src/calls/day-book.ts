import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, id, line, oneOf, paging, retryable, wholeNumber } from '../fields';
import { keyed, MAX_RUPEES, month, rupees } from '../money-fields';
import { MONEY_METHODS } from '../records/bill';
import { bookEntry, dayBook, dayClose } from '../records/day-book';
import { day } from '../time-fields';

const reads = {
  method: 'GET',
  access: ['salon_owner'],
  reads: ['sales', 'visits', 'gift-cards'],
  params: byId,
} as const;
const writes = { access: ['salon_owner'], changes: ['sales'], params: byId } as const;

export const getDayBook = defineCall({
  ...reads,
  path: '/api/salons/:id/day-book',
  summary: 'The money that moved on an IST day (by default today), and what the drawer should hold',
  query: z.object({ date: z.optional(day) }),
  output: dayBook,
});

export const setOpeningCash = defineCall({
  ...writes,
  method: 'PUT',
  path: '/api/salons/:id/opening-cash',
  summary: 'Say what the drawer held this morning. After the first close, each close says that',
  body: z.object({ amount: rupees('Opening cash') }),
  output: dayBook,
});

/** The entries that are written by hand. */
export const ENTRY_KINDS = [
  'expense',
  'cash_in',
  'cash_out',
  'tip_payout',
  'salary_advance',
  'salary',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** `bank` is for what the owner pays from an account, such as rent. It is in the month and in no drawer. */
export const ENTRY_METHODS = [...MONEY_METHODS, 'bank'] as const;

export const EXPENSE_CATEGORIES = [
  'Tea and snacks',
  'Laundry',
  'Supplies',
  'Stock',
  'Rent',
  'Electricity and water',
  'Repairs',
  'Marketing',
  'Other',
] as const;

const newEntry = z.object({
  kind: oneOf('Kind', ENTRY_KINDS),
  method: z._default(oneOf('Method', ENTRY_METHODS), 'cash'),
  /** Positive. The kind says which way it goes. */
  amount: rupees('Amount', 1),
  /** An expense's. By default it is Other. */
  category: clearable(oneOf('Category', EXPENSE_CATEGORIES)),
  /** Who gets a tip, an advance or a salary. */
  staff_id: clearable(id('Team member')),
  note: clearable(line('Note', { max: 200 })),
});
export type NewEntry = z.output<typeof newEntry>;

export const addBookEntry = defineCall({
  ...writes,
  method: 'POST',
  path: '/api/salons/:id/day-book/entries',
  summary:
    'Record an expense, cash put in or taken out, or money handed to a member. Salaries and the bank are for the owner',
  headers: keyed,
  retry: { byAnyLogin: true },
  body: newEntry,
  output: bookEntry,
  creates: true,
});

export const reverseBookEntry = defineCall({
  ...writes,
  method: 'POST',
  path: '/api/payments/:id/reversal',
  summary: 'Cancel a hand-written entry with an opposite one',
  headers: keyed,
  retry: { byAnyLogin: true },
  output: bookEntry,
  creates: true,
});

const closing = z.object({
  date: day,
  counted_cash: rupees('Counted cash'),
  /** What the desk was shown. If money has moved since, the answer is 409 `book_changed`. */
  expected_cash: z.optional(wholeNumber('Expected cash', { min: -MAX_RUPEES, max: MAX_RUPEES })),
  /** What stays in the drawer. By default all of it does. */
  left_cash: clearable(rupees('Cash left')),
  /** Needed when the count differs. */
  reason: clearable(line('Reason', { max: 80 })),
  note: clearable(line('Note', { max: 200 })),
});
export type Closing = z.output<typeof closing>;

export const closeDay = defineCall({
  ...writes,
  method: 'POST',
  path: '/api/salons/:id/day-closes',
  summary: "Close a day with the counted cash. Later money goes to the next day's book",
  headers: retryable,
  retry: { byAnyLogin: true },
  body: closing,
  output: dayClose,
  creates: true,
});

export const listDayCloses = defineCall({
  ...reads,
  path: '/api/salons/:id/day-closes',
  summary: "A salon's closes, reopened ones too, latest first",
  query: z.object(paging),
  output: dayClose,
  paged: true,
});

export const reopenDay = defineCall({
  ...writes,
  method: 'POST',
  path: '/api/day-closes/:id/reopening',
  summary: 'Reopen the latest closed day. For the owner',
  output: dayClose,
});

const flows = { takings: z.int(), expenses: z.int(), staff_pay: z.int() };

const monthAtAGlance = z.object({
  month: z.string(),
  /** Takings are bills less refunds, each on its own day, tax included. Staff pay is salaries and their advances. */
  ...flows,
  bills: z.int(),
  /** Within `takings`, and owed to the government. */
  gst_paise: z.int(),
  written_off: z.int(),
  /** What closes found over, or below zero short. */
  cash_difference: z.int(),
  /** Takings and `cash_difference`, less GST (to the rupee), expenses, staff pay and `written_off`. */
  left: z.int(),
  /** Owed by clients now, whatever the month. */
  dues: z.int(),
  /** Takings by the lines' kind, and expenses by category, largest first. */
  sold: z.array(z.object({ kind: z.string(), amount: z.int() })),
  spent: z.array(z.object({ category: z.string(), amount: z.int() })),
  days: z.array(z.object({ date: z.string(), ...flows })),
});
export type MonthAtAGlance = z.output<typeof monthAtAGlance>;

export const getMonth = defineCall({
  ...reads,
  path: '/api/salons/:id/month',
  summary: 'Takings, expenses, staff pay and what is left. For the owner',
  query: z.object({ month }),
  output: monthAtAGlance,
});

export const listExpenses = defineCall({
  ...reads,
  path: '/api/salons/:id/expenses',
  summary: "A month's expenses and staff pay, with their reversals, latest first. For the owner",
  query: z.object({ month, ...paging }),
  output: bookEntry,
  paged: true,
});
