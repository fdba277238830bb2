// The files that any accountant can read, whatever the salon's scheme. Amounts are numbers, so that they add up in a spreadsheet.
import { dayOf } from '@nikhaar/contract';
import type { Columns } from '../../platform/csv';
import { groupBy } from '../../platform/group-by';
import { type Document, isStoredValue, isTaxed, isUntaxed, type Line, type Sums, sumsOf } from './documents';
import type { OpenAdvance } from './open-advances';

export const inRupees = (paise: number): number => paise / 100;

const taxOn = ({ lines }: Document): Sums => sumsOf(lines.filter(isTaxed));

export const REGISTER_COLUMNS: Columns<Document> = {
  Date: ({ created_at }) => dayOf(created_at),
  Document: ({ title }) => title,
  Number: ({ number }) => number,
  Status: ({ isCancelled }) => (isCancelled ? 'Cancelled' : 'Issued'),
  'Against bill': ({ against }) => against?.number ?? null,
  'Date of that bill': ({ against }) => against && dayOf(against.created_at),
  Client: ({ buyer, client_name }) => buyer?.name ?? client_name,
  "Client's GSTIN": ({ buyer }) => buyer?.gstin ?? null,
  "Salon's GSTIN": ({ gstin }) => gstin,
  'Taxable value': (document) => inRupees(taxOn(document).taxable_paise),
  CGST: (document) => inRupees(taxOn(document).cgst_paise),
  'SGST/UTGST': (document) => inRupees(taxOn(document).sgst_paise),
  'Sold without GST': ({ lines }) => sumsOf(lines.filter(isUntaxed)).total,
  'Gift cards and wallets': ({ lines }) => sumsOf(lines.filter(isStoredValue)).total,
  Total: ({ lines }) => sumsOf(lines).total,
};

export interface RateTotal extends Sums, Pick<Line, 'gst_rate' | 'tax_code'> {
  gstin: string | null;
  isGoods: boolean;
  /** Pieces of goods. */
  quantity: number;
  /** Goods without a code stay apart under their names, so that somebody can fill it in. */
  uncoded: string | null;
}

/**
 * What was supplied, net of credit notes. A gift card or a wallet is no supply. A code that comes to nothing has no
 * row, as when sittings, which were taxed at their sale, covered all of it.
 */
export function totalsByRate(documents: readonly Document[]): RateTotal[] {
  const supplied = documents.flatMap(({ gstin, lines }) =>
    lines
      .filter((line) => !isStoredValue(line))
      .map((line) => ({
        ...line,
        gstin,
        isGoods: line.kind === 'product',
        uncoded: isTaxed(line) && !line.tax_code ? line.name : null,
      })),
  );
  const alike = groupBy(supplied, ({ gstin, gst_rate, tax_code, isGoods, uncoded }) =>
    // The key is also the order, so a rate is padded.
    [gstin, String(gst_rate ?? '').padStart(2), tax_code, isGoods, uncoded].join(),
  );
  return [...alike]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, lines]) => {
      const { gstin, gst_rate, tax_code, isGoods, uncoded } = lines[0];
      const quantity = isGoods ? lines.reduce((sum, line) => sum + line.quantity, 0) : 0;
      return { gstin, gst_rate, tax_code, isGoods, uncoded, quantity, ...sumsOf(lines) };
    })
    .filter(({ total, cgst_paise, quantity }) => total !== 0 || cgst_paise !== 0 || quantity !== 0);
}

export const RATE_COLUMNS: Columns<RateTotal> = {
  "Salon's GSTIN": ({ gstin }) => gstin,
  'Rate (%)': ({ gst_rate }) => gst_rate ?? 'No GST charged',
  'HSN/SAC': ({ tax_code }) => tax_code,
  Supply: ({ isGoods, uncoded }) => uncoded ?? (isGoods ? 'Goods' : 'Services'),
  Pieces: ({ isGoods, quantity }) => (isGoods ? quantity : null),
  'Value before tax': ({ taxable_paise }) => inRupees(taxable_paise),
  CGST: ({ cgst_paise }) => inRupees(cgst_paise),
  'SGST/UTGST': ({ sgst_paise }) => inRupees(sgst_paise),
  Total: ({ total }) => total,
};

export const ADVANCE_COLUMNS: Columns<OpenAdvance> = {
  'First paid on': ({ first_paid_at }) => dayOf(first_paid_at),
  Booking: ({ appointment_id }) => appointment_id,
  Client: ({ client_name }) => client_name,
  'Booked for': ({ starts_at }) => dayOf(starts_at),
  Amount: ({ amount }) => amount,
};
