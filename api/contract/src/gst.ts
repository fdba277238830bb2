// Goods and Services Tax (GST), as the server charges it and the till previews it.
import type { ServiceCategory } from './taxonomy';
import type { Day } from './time';

/** Unregistered salons give receipts, regular ones tax invoices, and composition ones bills of supply. */
export const TAX_SCHEMES = ['none', 'regular', 'composition'] as const;
export type TaxScheme = (typeof TAX_SCHEMES)[number];

export const DOCUMENT_TITLES: Record<TaxScheme, string> = {
  none: 'Receipt',
  regular: 'Tax Invoice',
  composition: 'Bill of Supply',
};

/** Per cent. 12 and 28 were mostly withdrawn in September 2025, and some goods still carry them. */
export const GST_RATES = [0, 3, 5, 12, 18, 28, 40] as const;

/** What the law charges on a salon's services on a day. */
export function usualServiceRate(day: Day): number {
  return day < '2025-09-22' ? 18 : 5;
}

const SAC_OF: Partial<Record<string, string>> = {
  Haircut: '999721',
  'Hair Coloring': '999721',
  'Hair Styling': '999721',
  Beard: '999721',
  Manicure: '999722',
  Pedicure: '999722',
  Facial: '999722',
  Waxing: '999722',
  Threading: '999722',
  Makeup: '999722',
  Bridal: '999722',
  Eyelashes: '999722',
  Massage: '999723',
  Spa: '999723',
} satisfies Partial<Record<ServiceCategory, string>>;

/** The Services Accounting Code (SAC) of a category. */
export function usualSac(category: string): string {
  return SAC_OF[category] ?? '999729';
}

export interface Tax {
  taxable_paise: number;
  cgst_paise: number;
  sgst_paise: number;
}

/** The tax within whole rupees. Each half is rounded half up, and what is left is the taxable value. */
export function taxWithin(amount: number, rate: number): Tax {
  const half = Math.round((amount * 50 * rate) / (100 + rate));
  return { taxable_paise: amount * 100 - 2 * half, cgst_paise: half, sgst_paise: half };
}

/** A price that was written before tax, with the tax added, to the nearest rupee. */
export function withTax(price: number, rate: number): number {
  return Math.round((price * (100 + rate)) / 100);
}

/** `26-27` for any day from 1 April 2026 to 31 March 2027. */
export function financialYearOf(day: Day): string {
  const first = Number(day.slice(0, 4)) - (day.slice(5) < '04' ? 1 : 0);
  return [first, first + 1].map((year) => String(year).slice(2)).join('-');
}
