import { type Buyer, DOCUMENT_TITLES, STORED_VALUE_KINDS, type TaxScheme } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { inTurns } from '../../platform/db/batches';
import { groupBy } from '../../platform/group-by';
import type { SaleLineRow } from '../sales';

/** A credit note's lines are negative. */
export type Line = Pick<
  SaleLineRow,
  'kind' | 'name' | 'quantity' | 'total' | 'gst_rate' | 'tax_code' | 'cgst_paise'
>;

/** A bill or a credit note. A credit note has its bill's scheme, GSTIN and buyer. */
export interface Document {
  id: number;
  title: string;
  series: string;
  serial: number | null;
  number: string;
  created_at: number;
  /** The bill that a credit note cites. */
  against: { number: string; created_at: number } | null;
  isCancelled: boolean;
  scheme: TaxScheme;
  gstin: string | null;
  client_name: string | null;
  buyer: Buyer | null;
  /** None, once it is cancelled. */
  lines: Line[];
}

export interface Sums {
  total: number;
  taxable_paise: number;
  cgst_paise: number;
  sgst_paise: number;
}

export function sumsOf(lines: readonly Line[]): Sums {
  const total = lines.reduce((sum, line) => sum + line.total, 0);
  const half = lines.reduce((sum, line) => sum + line.cgst_paise, 0);
  return { total, taxable_paise: total * 100 - 2 * half, cgst_paise: half, sgst_paise: half };
}

export const isStoredValue = (line: Line): boolean => STORED_VALUE_KINDS.includes(line.kind);
export const isTaxed = (line: Line): boolean => line.gst_rate !== null;
export const isUntaxed = (line: Line): boolean => !isTaxed(line) && !isStoredValue(line);

type Stored = Pick<
  Document,
  'id' | 'series' | 'serial' | 'number' | 'created_at' | 'scheme' | 'gstin' | 'client_name'
> & { buyer: string | null; voided_at: number | null; sale_id: number; sale_number: string; sold_at: number };

/** An HSN that was missing at the sale is taken from the product, so that it can still be supplied. */
async function linesBy(db: Knex, entry: 'sale' | 'refund', saleIds: number[]): Promise<Map<number, Line[]>> {
  const column = entry === 'sale' ? 'line.sale_id' : 'line.credit_note_id';
  const lines: (Line & { document_id: number })[] = await db('sale_lines as line')
    .leftJoin('products', 'products.id', 'line.product_id')
    .select('line.kind', 'line.name', 'line.quantity', 'line.total', 'line.gst_rate', 'line.cgst_paise')
    .select({ document_id: column }, db.raw('coalesce(line.tax_code, products.hsn) as tax_code'))
    .where({ entry })
    .whereIn('line.sale_id', saleIds)
    .orderBy('line.id');
  return groupBy(lines, ({ document_id }) => document_id);
}

async function issued(
  db: Knex,
  isNote: boolean,
  salon_id: number,
  span: [number, number],
): Promise<Document[]> {
  const own = isNote ? 'credit_notes' : 'sales';
  const query = db(own)
    .select(['id', 'series', 'serial', 'number', 'created_at'].map((column) => `${own}.${column}`))
    .select('scheme', 'gstin', 'client_name', 'buyer', 'voided_at')
    .select({ sale_id: 'sales.id', sale_number: 'sales.number', sold_at: 'sales.created_at' })
    .where(`${own}.salon_id`, salon_id)
    .whereBetween(`${own}.created_at`, span)
    .orderBy(`${own}.id`);
  const stored: Stored[] = await (isNote ? query.join('sales', 'sales.id', 'credit_notes.sale_id') : query);

  const documents: Document[] = [];
  for await (const batch of inTurns(stored)) {
    const saleIds = batch.map(({ sale_id }) => sale_id);
    const lines = await linesBy(db, isNote ? 'refund' : 'sale', saleIds);
    for (const { buyer, voided_at, sale_id: _sale, sale_number, sold_at, ...document } of batch) {
      documents.push({
        ...document,
        title: isNote ? 'Credit Note' : DOCUMENT_TITLES[document.scheme],
        against: isNote ? { number: sale_number, created_at: sold_at } : null,
        isCancelled: voided_at !== null,
        buyer: buyer === null ? null : JSON.parse(buyer),
        lines: voided_at === null ? (lines.get(document.id) ?? []) : [],
      });
    }
  }
  return documents;
}

/** Everything issued in a span, oldest first. A bill is cancelled only on its own day, so a past month is final. */
export async function documentsIn(db: Knex, salonId: number, span: [number, number]): Promise<Document[]> {
  const [bills, notes] = [await issued(db, false, salonId, span), await issued(db, true, salonId, span)];
  return [...bills, ...notes].sort((a, b) => a.created_at - b.created_at);
}
