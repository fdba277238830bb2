// What a refund and a void have in common.
import { sumOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { cancelGiftCard, refundCredit, returnToGiftCard } from '../../prepaid';
import { moveStock } from '../../products';
import { VisitRow } from '../../visits';
import { type Cashier, type NewMovement, recordMoney } from '../cashier';
import { linesTakenBack } from '../events';
import { type Columns, SaleLineRow } from '../sale-rows';
import type { Statement } from '../statement';

export type NegativeLine = Columns<SaleLineRow>;
type Figures = Pick<SaleLineRow, 'quantity' | 'credit' | 'total' | 'cgst_paise'>;

/** A copy of a line that takes back some of its figures, or all. */
export function negativeOf(
  line: SaleLineRow,
  entry: 'refund' | 'void',
  figures: Figures = line,
): NegativeLine {
  const { id: _id, created_at: _at, ...columns } = line;
  const { quantity, credit, total, cgst_paise } = figures;
  const sitting_paise = -line.sitting_paise;
  return {
    ...columns,
    entry,
    sitting_paise,
    quantity: -quantity,
    credit: -credit,
    total: -total,
    cgst_paise: -cgst_paise,
  };
}

/** Stores negative lines, and undoes what their originals did to stock, gift cards and referral credit. */
export async function takeBackLines(
  trx: Knex,
  { sale, visitIds }: Statement,
  lines: NegativeLine[],
  { user, now, emit }: Cashier,
): Promise<void> {
  await trx(SaleLineRow.tableName).insert(lines.map((line) => ({ ...line, created_at: now })));
  await emit(trx, linesTakenBack, { saleId: sale.id });
  for (const { product_id, gift_card_id, quantity, sale_id } of lines) {
    if (gift_card_id) await cancelGiftCard(trx, gift_card_id, now);
    if (product_id && quantity) {
      await moveStock(trx, {
        product_id,
        kind: 'returned',
        quantity: -quantity,
        sale_id,
        made_by: user.id,
        created_at: now,
      });
    }
  }
  const credit = sumOf(lines.map((line) => -line.credit));
  // Only one of the visits has spent any.
  for (const visit of credit > 0 ? await VisitRow.query(trx).findByIds(visitIds) : []) {
    await refundCredit(trx, visit, now, credit);
  }
}

/** Records negative payments under a sale, and puts back on gift cards what came from them. */
export async function giveBack(
  trx: Knex,
  { sale, visitIds }: Statement,
  payments: Omit<NewMovement, 'salon_id'>[],
  cashier: Cashier,
): Promise<void> {
  const source = { salon_id: sale.salon_id, sale_id: sale.id, appointment_id: visitIds[0] ?? null };
  for (const payment of payments) {
    const { method, gift_card_id, amount } = payment;
    await recordMoney(trx, { ...source, ...payment }, cashier);
    if (method === 'gift_card' && gift_card_id) {
      await returnToGiftCard(trx, source, { gift_card_id, amount: -amount }, cashier.now);
    }
  }
}
