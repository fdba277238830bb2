import {
  BOOK_HEADINGS,
  type BookEntry,
  type BookHeading,
  type DayBook,
  type MoneyMethod,
} from '@nikhaar/contract';
import { formatRupees } from '@nikhaar/shared-ui';

/** In the order in which a desk meets them. */
export const METHODS: readonly MoneyMethod[] = ['cash', 'upi', 'card'];

const METHOD_WORDS: Record<string, string> = {
  cash: 'Cash',
  upi: 'UPI',
  card: 'Card',
  bank: 'Bank',
  unrecorded: 'Method not recorded',
};

export const methodName = (method: string): string => METHOD_WORDS[method] ?? method;

export const headingName = (kind: string): string => BOOK_HEADINGS[kind as BookHeading] ?? 'Other';

export function amountUnder(book: DayBook, heading: BookHeading, method: MoneyMethod): number {
  return book.headings.find(({ kind }) => kind === heading)?.[method] ?? 0;
}

/** `+₹500`, `−₹80` or `₹0` */
export function signedRupees(amount: number): string {
  return `${['−', '', '+'][Math.sign(amount) + 1]}${formatRupees(Math.abs(amount))}`;
}

/** What was counted, less what was expected, as `₹50 short`. */
export function describeDifference(difference: number): string {
  if (difference === 0) return 'No difference';
  return `${formatRupees(Math.abs(difference))} ${difference < 0 ? 'short' : 'over'}`;
}

const ENTRY_NAMES: Record<string, string> = {
  payment: 'Bill',
  gift_card_sale: 'Gift card sold',
  package_sale: 'Package sold',
  wallet_sale: 'Wallet sold',
  advance: 'Advance',
  due_payment: 'Old due',
  tip: 'Tip',
  refund: 'Refund',
  prepaid_refund: 'Wallet or gift card refunded',
  expense: 'Expense',
  salary_advance: 'Salary advance',
  salary: 'Salary',
  correction: 'Corrected method',
} satisfies Partial<Record<BookHeading, string>>;

/** `Bill 41, Zoya Khan` or `Expense, Laundry` */
export function describeEntry({ kind, number, category, staff_name, client_name }: BookEntry): string {
  const name = ENTRY_NAMES[kind] ?? headingName(kind);
  return [
    kind === 'payment' || kind === 'refund' ? `${name} ${number ?? ''}`.trim() : name,
    category ?? staff_name ?? client_name,
  ]
    .filter(Boolean)
    .join(', ');
}
