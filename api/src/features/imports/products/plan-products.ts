import {
  formatRupees,
  type ImportError,
  type ImportedProduct,
  type ImportOptions,
  type ImportReport,
  MOST_PRODUCTS,
  type SkippedLine,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { inTurns } from '../../../platform/db/batches';
import { keyOf } from '../../../platform/db/key';
import { insertProducts, type ProductRow, productsOf } from '../../products';
import type { SalonRow } from '../../salon';
import type { Plan } from '../import-kind';
import { repeatOf } from '../repeats';
import { byLine, fileError } from '../report';

interface Distinct {
  rows: ImportedProduct[];
  repeats: SkippedLine[];
  clashes: ImportError[];
}

const DETAILS = ['price', 'gst_rate', 'hsn', 'barcode', 'cost', 'stock', 'low_stock'] as const;

function clash({ line, part, name, barcode }: ImportedProduct, field: string, message: string): ImportError {
  return { line, part, message, fields: [field], values: { name, barcode: barcode ?? '' } };
}

/** Two lines with one name may be two sizes or two batches, so only the owner can say what they are. */
async function distinctRows(read: ImportedProduct[]): Promise<Distinct> {
  const [byName, byBarcode] = [new Map<string, ImportedProduct>(), new Map<string, ImportedProduct>()];
  const found: Distinct = { rows: [], repeats: [], clashes: [] };
  for await (const batch of inTurns(read)) {
    for (const row of batch) {
      const [namesake, holder] = [byName.get(keyOf(row.name)), byBarcode.get(row.barcode ?? '')];
      if (namesake && DETAILS.every((field) => namesake[field] === row[field])) {
        found.repeats.push(repeatOf(row, namesake));
      } else if (namesake) {
        const message = `Line ${namesake.line} has this name too, with other details. Add its size or shade, or leave one out`;
        found.clashes.push(clash(row, 'name', message));
      } else if (holder) {
        found.clashes.push(clash(row, 'barcode', `Line ${holder.line} has this barcode too`));
      } else {
        found.rows.push(row);
        byName.set(keyOf(row.name), row);
        if (row.barcode) byBarcode.set(row.barcode, row);
      }
    }
  }
  return found;
}

/** What the shelf keeps where the file says otherwise. */
function differences(row: ImportedProduct, product: ProductRow): string | null {
  const kept = [
    keyOf(row.name) !== product.name_key && `the name ${product.name}`,
    row.price !== product.price && formatRupees(product.price),
    row.stock !== product.stock && `its stock of ${product.stock}`,
    row.barcode && row.barcode !== product.barcode && (product.barcode ? 'its own barcode' : 'no barcode'),
  ].filter(Boolean);
  return kept.length > 0 ? `It keeps ${kept.join(', ')}` : null;
}

export async function planProducts(
  db: Knex,
  salon: SalonRow,
  read: ImportReport<ImportedProduct>,
  _options: ImportOptions,
  lastId = Number.POSITIVE_INFINITY,
): Promise<Plan<ImportedProduct>> {
  const { rows, repeats, clashes } = await distinctRows(read.rows);
  const shelf = (await productsOf(db, salon.id)).filter(({ id }) => id <= lastId);
  const byName = new Map(shelf.map((product) => [product.name_key, product]));
  const byBarcode = new Map(shelf.map((product) => [product.barcode, product]));
  for await (const batch of inTurns(rows)) {
    for (const row of batch) {
      const product = byName.get(keyOf(row.name)) ?? byBarcode.get(row.barcode ?? '');
      if (product) Object.assign(row, { known: true, remark: differences(row, product) });
    }
  }

  const added = rows.filter(({ known }) => !known);
  const noRoom = `A salon can have at most ${MOST_PRODUCTS} products. This one has ${shelf.length}, and the file adds ${added.length}`;
  const tooMany = shelf.length + added.length > MOST_PRODUCTS ? [fileError(1, noRoom)] : [];
  return {
    report: {
      ...read,
      rows,
      errors: byLine(tooMany, read.errors, clashes),
      skipped: byLine(read.skipped, repeats),
      new_count: added.length,
    },
    store: (trx, now, userId) =>
      insertProducts(trx, added, { salon_id: salon.id, made_by: userId, created_at: now }),
  };
}
