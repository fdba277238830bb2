import { addDays, type Day, dayOf, HOUR_MS } from '@nikhaar/contract';
import type { ProductRow } from '../../features/products';
import type { VisitRow } from '../../features/visits';
import { GIFT_DAYS_AGO } from '../add-gifts';
import { addSale } from './add-sale';
import { afterOpening, type Counter } from './counter';
import { planHolders } from './plan-packages';
import { pickProduct, type Shelf } from './shelf';
import {
  billBusiness,
  type Checkout,
  keepAdvance,
  leaveDue,
  refundNextDay,
  spendGiftCard,
  suitsAdvance,
  takeAdvance,
  voidBill,
} from './stories';

export interface Trade {
  shelf: Shelf;
  /** From the till's first day to today. */
  days: Day[];
  visits: VisitRow[];
  /** One for each completed visit, in time order. */
  checkouts: Checkout[];
  /** The demo's customer, who holds a gift card. */
  customerId: number;
}

/** Puts two visits that end close together on one bill, those of namesakes if there are any. */
function billFamily(counter: Counter, checkouts: Checkout[]): Checkout[] {
  const surnameOf = ({ visits }: Checkout): string | undefined => visits[0].client_name.split(' ').at(-1);
  const pairs = checkouts
    .slice(1)
    .map((second, at): [Checkout, Checkout] => [checkouts[at] as Checkout, second])
    .filter(([first, second]) => second.at - first.at <= HOUR_MS)
    .reverse();
  const pair = pairs.find(([first, second]) => surnameOf(first) === surnameOf(second)) ?? pairs[0];
  if (!pair) return [];
  const [first, second] = pair;
  const visits = [...second.visits, ...first.visits];
  const lines = [...second.lines, ...first.lines];
  counter.agenda.push({ at: second.at, run: (at) => addSale(counter, { visits, lines }, at) });
  return pair;
}

/** An everyday bill. It is decided at its own time, since what can be sold depends on the stock then. */
function varied(counter: Counter, shelf: Shelf, checkout: Checkout): Checkout {
  const { random } = counter.draft;
  const { appointment_id, staff_id, staff_name } = checkout.lines[0] ?? {};
  const helper = counter.place.members.findLast(({ id }) => id !== staff_id);
  if (helper && checkout.visits[0].id % 25 === 0) {
    Object.assign(checkout.lines[0] ?? {}, {
      second_staff_id: helper.id,
      second_staff_name: helper.name,
      second_share: 30,
    });
  }
  const products = random.chance(0.16) ? pickProduct(counter, shelf) : [];
  checkout.lines.push(...products.map((line) => ({ ...line, appointment_id, staff_id, staff_name })));
  if (random.chance(0.12)) checkout.discount_percent = random.pick([5, 10, 10, 15]);
  if (random.chance(0.22)) checkout.tip = random.pick([50, 100, 100, 200]);
  checkout.isSplit = random.chance(0.1);
  return checkout;
}

function planAdvances(counter: Counter, { visits, days, customerId }: Trade): void {
  const suitable = visits.filter(
    (visit) =>
      suitsAdvance(visit) && visit.customer_id !== customerId && dayOf(visit.created_at) >= (days[0] as Day),
  );
  const today = days.at(-1) as Day;
  const coming = suitable.filter(
    ({ status, starts_at }) => status === 'confirmed' && dayOf(starts_at) > today,
  );
  for (const visit of coming.slice(0, 5)) takeAdvance(counter, visit);
  const noShow = suitable.findLast(
    ({ status, starts_at }) => status === 'no_show' && dayOf(starts_at) < today,
  );
  if (noShow) keepAdvance(counter, noShow);
}

function planCounterSales(counter: Counter, { shelf, days }: Trade): void {
  function sell(at: number): void {
    const lines = pickProduct(counter, shelf);
    if (lines.length > 0) addSale(counter, { visits: [], lines }, at);
  }
  for (const day of days) {
    counter.agenda.push({ at: afterOpening(counter, day, counter.draft.random.between(30, 540)), run: sell });
  }
}

/** Plans a busy salon's sales, and returns the checkouts left to plan: those with a story, and those from before `days`. */
export function planTrade(counter: Counter, trade: Trade): Checkout[] {
  const { shelf, days, checkouts, customerId } = trade;
  const [first, today] = [days[0] as Day, days.at(-1) as Day];
  const recent = checkouts.filter(({ at }) => dayOf(at) >= first);
  const plain = new Set(recent.filter(({ visits }) => visits[0].customer_id !== customerId));
  function tell(daysAgo: number, story: (checkout: Checkout) => void): void {
    const checkout = [...plain].find(({ at }) => dayOf(at) >= addDays(today, -daysAgo));
    if (checkout && plain.delete(checkout)) story(checkout);
  }

  const family = billFamily(
    counter,
    [...plain].filter(({ at }) => dayOf(at) < today),
  );
  for (const checkout of family) plain.delete(checkout);
  const [bestSeller, runnerUp] = shelf.reordered as [ProductRow, ProductRow];
  tell(48, (each) => leaveDue(counter, each, 'written off'));
  for (const ago of [37, 22, 9]) tell(ago, (each) => leaveDue(counter, each, 'paid'));
  tell(15, (each) => leaveDue(counter, each, 'part paid'));
  for (const ago of [6, 1]) tell(ago, (each) => leaveDue(counter, each, 'open'));
  for (const ago of [33, 12]) tell(ago, (each) => refundNextDay(counter, each));
  tell(4, (each) => refundNextDay(counter, each, runnerUp));
  for (const ago of [35, 3]) tell(ago, billBusiness);
  voidBill(counter, addDays(today, -5), bestSeller);
  const hers = recent.find(
    ({ visits, at }) => visits[0].customer_id === customerId && dayOf(at) > addDays(today, -GIFT_DAYS_AGO),
  );
  if (hers) spendGiftCard(counter, hers);

  const beforeHolders = new Set(plain);
  planHolders(counter, plain);
  planAdvances(counter, trade);
  planCounterSales(counter, trade);
  for (const checkout of plain) {
    const [visit] = checkout.visits;
    if (suitsAdvance(visit) && dayOf(visit.created_at) >= first && counter.draft.random.chance(0.1)) {
      checkout.advance = takeAdvance(counter, visit);
    }
    counter.agenda.push({
      at: checkout.at,
      run: (at) => addSale(counter, varied(counter, shelf, checkout), at),
    });
  }
  return checkouts.filter((checkout) => !beforeHolders.has(checkout) && !family.includes(checkout));
}
