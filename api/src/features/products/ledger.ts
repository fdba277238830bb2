import { isoOf, type Page, type StockEntry } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { countOf, type Paging, pageFrom } from '../../platform/db/page';
import { StockEntryRow } from './product-rows';

type Stored = Omit<StockEntry, 'created_at' | 'stock'> & { created_at: number };

/** A page of a product's movements, the latest first, each with the stock that it left. */
export function ledgerOf(db: Knex, productId: number, paging: Paging): Promise<Page<StockEntry>> {
  const entries = () => db({ entry: StockEntryRow.tableName }).where('entry.product_id', productId);

  async function read(skipped: number): Promise<StockEntry[]> {
    const rows: Stored[] = await entries()
      .select('entry.id', 'entry.created_at', 'entry.kind', 'entry.quantity', 'entry.sale_id', 'entry.note')
      .select({ made_by: 'users.name', sale_number: 'sales.number' })
      .join('users', 'users.id', 'entry.made_by')
      .leftJoin('sales', 'sales.id', 'entry.sale_id')
      .orderBy('entry.id', 'desc')
      .offset(skipped)
      .limit(paging.per_page);
    const upToPage = await entries()
      .where('entry.id', '<=', rows[0]?.id ?? 0)
      .sum({ stock: 'quantity' })
      .first();

    let before = Number(upToPage?.stock);
    return rows.map((row) => {
      const stock = before;
      before -= row.quantity;
      return { ...row, stock, created_at: isoOf(row.created_at) };
    });
  }
  return pageFrom(paging, read, () => countOf(entries()));
}
