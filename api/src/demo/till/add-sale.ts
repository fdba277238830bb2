import { type Buyer, dayOf, sumOf, type Tender, usualSac, usualServiceRate } from '@nikhaar/contract';
import { type DrawnLine, drawUp, issuerOf, type PlannedLine } from '../../features/sales';
import { numbered, seriesOf } from '../../features/tax';
import type { VisitItemRow, VisitRow } from '../../features/visits';
import { totalOf } from '../../platform/total-of';
import { addRow } from '../draft';
import { addMoney, anyMethod, type Counter, type Movement } from './counter';
import { moveDraftStock } from './shelf';

export interface Bill {
  visits: VisitRow[];
  lines: (PlannedLine & { sitting_paise?: number })[];
  discount_percent?: number;
  buyer?: Buyer;
  /** Already in the ledger. */
  advance?: Tender;
  /** The most that a gift card pays. */
  fromCard?: number;
  /** At face value, and the part of that which was paid for. */
  fromWallet?: { amount: number; worth: number };
  leavesHalfDue?: boolean;
  isSplit?: boolean;
  /** For whoever did the first line. */
  tip?: number;
}

export interface DemoSale {
  id: number;
  due: number;
  lines: DrawnLine[];
}

export function serviceLine({ place }: Counter, item: VisitItemRow): PlannedLine {
  const { appointment_id, service_id, staff_id, staff_name, name, price } = item;
  const category = place.menu.find(({ id }) => id === service_id)?.category ?? 'Other';
  return {
    ...{ appointment_id, service_id, staff_id, staff_name, name, price },
    ...{ kind: 'service', quantity: 1, discount: 0 },
    rated: { gst_rate: usualServiceRate(dayOf(item.starts_at)), tax_code: usualSac(category) },
  };
}

function paymentsOf(
  counter: Counter,
  { lines, fromCard = 0, fromWallet, isSplit }: Bill,
  unpaid: number,
): Movement[] {
  const prepaid = lines.flatMap(({ sells, kind, price }): Movement[] =>
    sells ? [{ kind: kind === 'wallet' ? 'wallet_sale' : 'package_sale', method: 'upi', amount: price }] : [],
  );
  if (fromWallet) prepaid.push({ kind: 'payment', method: 'wallet', amount: fromWallet.worth });
  const toPay = unpaid - totalOf(prepaid);
  const card = Math.min(fromCard, toPay);
  const cash = isSplit ? Math.floor((toPay - card) / 200) * 100 : 0;
  const payments: Movement[] = [
    ...prepaid,
    { kind: 'payment', method: 'gift_card', amount: card },
    { kind: 'payment', method: 'cash', amount: cash },
    { kind: 'payment', method: isSplit ? 'upi' : anyMethod(counter), amount: toPay - card - cash },
  ];
  return payments.filter(({ amount }) => amount > 0);
}

/** Adds the rows that the API would store for the bill, under the next number of its series. */
export function addSale(counter: Counter, bill: Bill, created_at: number): DemoSale {
  const { draft, place, registration, serials } = counter;
  const { scheme, gstin, prefix } = registration;
  const { id: salon_id, owner_id } = place.salon;
  const { visits, advance, tip, buyer = null } = bill;
  const { client_id = null, client_name = null, id: appointment_id = null } = visits[0] ?? {};

  const { amount = 0, worth = 0 } = bill.fromWallet ?? {};
  const { lines, ...sums } = drawUp(bill.lines, scheme, {
    discount_percent: bill.discount_percent,
    bonus: amount - worth,
  });
  const advances = advance ? [advance] : [];
  const unpaid = sums.total - totalOf(advances);
  const due = bill.leavesHalfDue ? Math.round(unpaid / 2) : 0;
  const taken = paymentsOf(counter, bill, unpaid - due);
  if (tip) {
    const method = draft.random.pick(['cash', 'upi'] as const);
    taken.push({ kind: 'tip', method, amount: tip, staff_id: lines[0]?.staff_id });
  }

  const series = seriesOf('sales', prefix, created_at);
  const serial = (serials.get(series) ?? 0) + 1;
  serials.set(series, serial);
  const { id: sale_id } = addRow(draft, 'sales', {
    ...{ ...sums, ...numbered(series, serial), salon_id, created_at, scheme, gstin, buyer },
    ...{ client_id, client_name, due, dues_paid: 0, sold_by: owner_id },
    issuer: issuerOf(place.salon, registration),
    tenders: [...advances, ...taken].map(({ kind, method, amount }) => ({ kind, method, amount })),
    work_day: dayOf(visits[0]?.starts_at ?? created_at),
  });

  const entry = { sale_id, made_by: owner_id, created_at };
  for (const line of lines) {
    const { product_id, quantity } = line;
    const { sitting_paise = 0 } = bill.lines[line.position] ?? {};
    addRow(draft, 'sale_lines', { ...line, sitting_paise, salon_id, sale_id, created_at });
    if (product_id)
      moveDraftStock(counter, product_id, { kind: 'sold', quantity: -quantity, sale_id }, created_at);
  }
  for (const payment of taken) addMoney(counter, { ...payment, sale_id, appointment_id }, created_at);
  if (due) addRow(draft, 'due_entries', { ...entry, salon_id, client_id, kind: 'raised', amount: due });
  for (const visit of visits) {
    const own = lines.filter((line) => line.appointment_id === visit.id);
    Object.assign(visit, { sale_id, billed: sumOf(own.map(({ total }) => total)) });
  }
  return { id: sale_id, due, lines };
}
