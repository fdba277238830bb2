// The two ways of completing one visit, each as a sale.
import { type Checkout, dayOf, formatRupees, OPEN_STATUSES, type OrderedLine } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { invalid } from '../../../platform/http/refusals';
import { menuOf, teamOf } from '../../salon';
import { alreadyFinal, type VisitChange, type VisitItemRow, type VisitRow } from '../../visits';
import type { Cashier } from '../cashier';
import { issueSale, type PlannedSale } from '../selling/issue-sale';
import { planLines } from '../selling/plan-lines';
import { clientOfVisit, settle } from '../selling/sell';
import type { Offered } from '../selling/tenders';
import { carryOver } from '../totals/carry-over';

/** A checkout lets only a from-price change, and only upwards. */
function checkPrice(
  { name, price, price_from }: Pick<VisitItemRow, 'name' | 'price' | 'price_from'>,
  asked: number,
  field: string,
): number {
  if (price_from ? asked >= price : asked === price) return asked;
  throw invalid(field, `${name} costs ${price_from ? 'at least ' : ''}${formatRupees(price)}`);
}

async function linesOf(trx: Knex, visit: VisitRow, { prices, added }: Checkout): Promise<OrderedLine[]> {
  if (prices && prices.length !== visit.items.length)
    throw invalid('prices', 'Give one price for each booked service');
  const lines: OrderedLine[] = visit.items.map((item, at) => ({
    service_id: item.service_id,
    quantity: 1,
    price: checkPrice(item, prices?.[at] ?? item.price, `prices.${at}`),
  }));
  for (const [at, line] of added.entries()) {
    const service = await menuOf(trx, visit.salon_id).findById(line.service_id);
    if (!service) throw invalid(`added.${at}.service_id`, "That service is not on this salon's menu");
    const member = await teamOf(trx, visit.salon_id).findById(line.staff_id);
    if (!member) throw invalid(`added.${at}.staff_id`, "That person is not on this salon's team");
    lines.push({ ...line, quantity: 1, price: checkPrice(service, line.price, `added.${at}.price`) });
  }
  return lines;
}

function tendersOf({
  credit,
  gift_card_code: code,
  gift_card_amount: amount,
  payments,
}: Checkout): Offered[] {
  if (amount && !code) throw invalid('gift_card_code', 'Gift card code is required');
  if (code && !amount) throw invalid('gift_card_amount', 'Enter how much to take from the gift card');
  const all: Offered[] = [
    { method: 'credit', amount: credit ?? 0, field: 'credit' },
    { method: 'gift_card', amount: amount ?? 0, code, field: 'gift_card_code' },
    ...payments.map((payment) => ({ ...payment, field: 'payments' })),
  ];
  return all.filter((tender) => tender.amount > 0);
}

async function planOf(
  trx: Knex,
  visit: VisitRow,
  lines: OrderedLine[],
  now: number,
): Promise<Omit<PlannedSale, 'payments'>> {
  const visits = [visit];
  const planned = await planLines(trx, visit.salon_id, { visits, lines }, dayOf(now));
  return { salon: visit.salon, visits, client: clientOfVisit(visit), lines: planned };
}

export async function checkOut(
  trx: Knex,
  visit: VisitRow,
  checkout: Checkout,
  cashier: Cashier,
): Promise<void> {
  if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);
  const { discount, tip, tip_method } = checkout;
  const plan = await planOf(trx, visit, await linesOf(trx, visit, checkout), cashier.now);
  const tips = tip ? [{ staff_id: visit.items[0]?.staff_id, method: tip_method, amount: tip }] : [];
  await settle(
    trx,
    { ...plan, discount, tips, payments: tendersOf(checkout), atQuotedPrices: true },
    cashier,
  );
}

/** The sale of a visit that is completed in one tap: the quoted prices less any membership, paid in a way that nobody recorded. */
export async function billAsQuoted(
  trx: Knex,
  { visit, actor: { user, now, emit }, occasion }: VisitChange,
): Promise<void> {
  if (occasion === 'checkout' || !user) return;
  const plan = { ...(await planOf(trx, visit, [], now)), payments: [], isUnrecorded: true };
  await carryOver(trx, await issueSale(trx, plan, { user, now, emit }));
}
