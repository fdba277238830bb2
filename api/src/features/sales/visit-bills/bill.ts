import { type Bill, isoOf, type Movement, type Receipt, sumOf, type Tender } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { totalOf } from '../../../platform/total-of';
import { creditAt } from '../../prepaid';
import type { OwnVisit, VisitRow } from '../../visits';
import { presentDocument } from '../present';
import { PaymentRow, SaleRow } from '../sale-rows';
import { advancesOn, heldFor, type Statement, statementOf } from '../statement';

/** A bill's released fields know four kinds of payment, and no wallet. */
function asMovement({ kind, method, amount }: Tender): Movement {
  const known = ['advance', 'tip', 'refund'].includes(kind) ? kind : 'payment';
  const way = method === 'wallet' ? 'gift_card' : method;
  return { kind: known as Movement['kind'], method: way as Movement['method'], amount };
}

function receiptOf({ sale, lines }: Statement): Receipt {
  return {
    salon: sale.issuer,
    lines: lines.map(({ name, staff_name, price, quantity }) => ({
      name,
      staff_name: staff_name ?? '',
      price: price * quantity,
    })),
    discount: sale.discount + sale.bonus + sumOf(lines.map(({ discount }) => discount)),
    credit: sale.credit,
    total: sale.total,
    payments: sale.tenders.map(asMovement),
    number: sale.serial as number,
    client_name: sale.client_name ?? '',
    issued_at: isoOf(sale.created_at),
    void: sale.voided_at !== null,
  };
}

/** The money that can go back for a visit. What a gift card or a wallet paid is left out, so that neither turns into cash. */
export async function refundableOn(
  db: Knex,
  visit: VisitRow,
  standing: Statement | undefined,
): Promise<number> {
  return standing
    ? Math.min(heldFor(standing).money, visit.billed ?? 0)
    : totalOf(await advancesOn(db, [visit.id]));
}

export async function presentBill(db: Knex, { visit, side }: OwnVisit): Promise<Bill> {
  const saleIds = db('sale_lines').select('sale_id').where('appointment_id', visit.id);
  const all: Statement[] = [];
  for (const sale of await SaleRow.query(db).whereIn('id', saleIds).orderBy('id', 'desc')) {
    all.push(await statementOf(db, sale));
  }
  // Somebody else's bill would show a customer who paid for them, and what the others had done.
  const shown = all.filter(({ sale }) => side === 'salon' || sale.client_id === visit.client_id);
  const numbered = shown.filter(({ sale }) => sale.serial !== null);
  const payments = await PaymentRow.query(db).whereIn(
    'sale_id',
    shown.map(({ sale }) => sale.id),
  );

  const sales: Bill['sales'] = [];
  for (const statement of numbered) sales.push(await presentDocument(db, statement, side));
  return {
    payments: [...(await advancesOn(db, [visit.id])), ...payments]
      .filter(({ method }) => method !== 'unrecorded')
      .sort((a, b) => a.id - b.id)
      .map((row) => ({ ...asMovement(row), id: row.id, created_at: isoOf(row.created_at) })),
    sales,
    receipts: numbered.map(receiptOf),
    refundable: await refundableOn(
      db,
      visit,
      all.find(({ sale }) => sale.id === visit.sale_id),
    ),
    credit: await creditAt(db, visit.salon_id, visit.customer_id),
    upi_id: side === 'salon' ? visit.salon.upi_id : null,
  };
}
