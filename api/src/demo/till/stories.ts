// The bills that are out of the ordinary. Each story changes a planned bill, or adds one.
import {
  addDays,
  type Day,
  dayOf,
  MINUTE_MS,
  minuteOfDay,
  type Tender,
  usualSac,
  usualServiceRate,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { GiftCardRow, redeemGiftCard } from '../../features/prepaid';
import type { ProductRow } from '../../features/products';
import {
  type Cashier,
  collectDues,
  type PlannedLine,
  refund,
  SaleRow,
  statementOf,
  undoSale,
  writeOff,
} from '../../features/sales';
import type { VisitRow } from '../../features/visits';
import { addSale, type Bill, type DemoSale } from './add-sale';
import { addMoney, afterClosing, afterOpening, anyMethod, type Counter } from './counter';
import { BUSINESS_CLIENT } from './registrations';
import { productLine } from './shelf';

export interface Checkout extends Bill {
  visits: [VisitRow, ...VisitRow[]];
  at: number;
  /** Plans what follows the sale. */
  onSale?: (sale: DemoSale) => void;
}

const saleOf = (trx: Knex, id: number): PromiseLike<SaleRow> =>
  SaleRow.query(trx).findById(id).throwIfNotFound();

function daysLater(counter: Counter, at: number, days: number, run: Counter['sequels'][number]['run']): void {
  counter.sequels.push({ at: afterClosing(counter, addDays(dayOf(at), days), 10), run });
}

export function leaveDue(
  counter: Counter,
  checkout: Checkout,
  end: 'paid' | 'part paid' | 'open' | 'written off',
): void {
  const { salon_id, client_id } = checkout.visits[0];
  checkout.leavesHalfDue = true;
  checkout.onSale = ({ id: sale_id, due }) => {
    const debtor = { salon_id, client_id, sale_id };
    if (end === 'written off') {
      daysLater(counter, checkout.at, 40, (trx, cashier) =>
        writeOff(trx, debtor, due, 'Has moved away', cashier),
      );
    } else if (end !== 'open') {
      const payment = { method: anyMethod(counter), amount: end === 'paid' ? due : Math.round(due / 2) };
      daysLater(counter, checkout.at, 2, (trx, cashier) => collectDues(trx, debtor, payment, cashier));
    }
  };
}

/** The next day, refunds the product whole and into stock, or else half of the last service. */
export function refundNextDay(counter: Counter, checkout: Checkout, product?: ProductRow): void {
  if (product) checkout.lines.push({ ...productLine(product), appointment_id: checkout.visits[0].id });
  async function giveBack(trx: Knex, saleId: number, cashier: Cashier): Promise<void> {
    const statement = await statementOf(trx, await saleOf(trx, saleId));
    const lines = statement.lines
      .slice(-1)
      .map(({ id, total }) =>
        product ? { id, amount: total, quantity: 1 } : { id, amount: Math.round(total / 2) },
      );
    const reason = product ? 'Returned unopened' : 'Not happy with the result';
    await refund(trx, statement, { method: product ? 'cash' : 'upi', lines, reason }, cashier);
  }
  checkout.onSale = ({ id }) =>
    daysLater(counter, checkout.at, 1, (trx, cashier) => giveBack(trx, id, cashier));
}

export function billBusiness(checkout: Checkout): void {
  checkout.buyer = BUSINESS_CLIENT;
}

/** The card is the one that the visit's customer holds, and something stays on it. */
export function spendGiftCard(counter: Counter, checkout: Checkout): void {
  const { salon_id, id: appointment_id, customer_id: holder_id } = checkout.visits[0];
  checkout.fromCard = 800;
  checkout.onSale = ({ id: sale_id }) =>
    counter.sequels.push({
      at: checkout.at,
      async run(trx, { now }) {
        const { id, code } = await GiftCardRow.query(trx).findOne({ salon_id, holder_id }).throwIfNotFound();
        const payment = trx('payments').where({ sale_id, method: 'gift_card' });
        const { amount } = await payment.clone().first('amount');
        await redeemGiftCard(trx, { salon_id, sale_id, appointment_id }, { code, amount }, now);
        await payment.update({ gift_card_id: id });
      },
    });
}

/** Two pieces are rung up for one, so the bill is undone and issued again. */
export function voidBill(counter: Counter, day: Day, product: ProductRow): void {
  const ringUp = (quantity: number, at: number): DemoSale =>
    addSale(counter, { visits: [], lines: [productLine(product, quantity)] }, at);
  function ringUpWrongly(at: number): void {
    const { id } = ringUp(2, at);
    counter.sequels.push({
      at: at + MINUTE_MS,
      run: async (trx, cashier) => undoSale(trx, await saleOf(trx, id), cashier),
    });
  }
  counter.agenda.push(
    { at: afterOpening(counter, day, 10), run: ringUpWrongly },
    { at: afterOpening(counter, day, 12), run: (at) => ringUp(1, at) },
  );
}

/** Whether the visit was booked ahead, at an hour when the desk could have taken an advance. */
export function suitsAdvance({ source, created_at, total_price }: VisitRow): boolean {
  const hour = minuteOfDay(created_at) / 60;
  return source !== 'walk_in' && total_price >= 800 && hour >= 10 && hour < 19;
}

export function takeAdvance(counter: Counter, visit: VisitRow): Tender {
  const advance = { kind: 'advance', method: anyMethod(counter), amount: 500 } as const;
  counter.agenda.push({
    at: visit.created_at + 25 * MINUTE_MS,
    run: (at) => addMoney(counter, { ...advance, appointment_id: visit.id }, at),
  });
  return advance;
}

export function keepAdvance(counter: Counter, noShow: VisitRow): void {
  const advance = takeAdvance(counter, noShow);
  const fee: PlannedLine = {
    ...{ kind: 'fee', name: 'No-show fee', appointment_id: noShow.id },
    ...{ quantity: 1, price: advance.amount, discount: 0 },
    rated: { gst_rate: usualServiceRate(dayOf(noShow.starts_at)), tax_code: usualSac('Other') },
  };
  counter.agenda.push({
    at: noShow.starts_at + 25 * MINUTE_MS,
    run: (at) => addSale(counter, { visits: [noShow], lines: [fee], advance }, at),
  });
}
