// Regulars who buy a package at one visit and use it at the next ones.
import { DAY_MS, dayOf, sumOf, taxWithin, worthOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { PackageRow } from '../../features/packages';
import { type Cashier, type PlannedLine, planPackages, SaleRow, storePackages } from '../../features/sales';
import { groupBy } from '../../platform/group-by';
import { addRow } from '../draft';
import { addSale, type DemoSale } from './add-sale';
import type { Counter } from './counter';
import type { Checkout } from './stories';

const HOLDERS_OF_EACH = 3;
const SITTINGS = 6;
/** Sittings last two months, so that some are always about to end. Their uses stay well within that. */
const SITTINGS_SPAN = 55 * DAY_MS;

type Terms = Pick<PackageRow, 'kind' | 'name' | 'price' | 'size' | 'valid_months'> &
  Partial<Pick<PackageRow, 'service_id' | 'percent_off'>>;

/** Changes a checkout to use a package, given what the earlier ones left of it. */
type Use = (checkout: Checkout, held: { remaining: number; worth: number }) => void;

function putOnSale({ draft, place: { salon } }: Counter, terms: Terms): PackageRow {
  const row = {
    service_id: null,
    percent_off: null,
    ...terms,
    salon_id: salon.id,
    created_at: salon.created_at,
  };
  return addRow(draft, 'packages', row) as PackageRow;
}

/** The draft holds the bill. The API's own functions then enter it in the packages' ledger. */
async function enterBill(
  trx: Knex,
  { place }: Counter,
  bill: Checkout,
  sale: DemoSale,
  { user, now }: Cashier,
): Promise<void> {
  const { visits, lines, fromWallet } = bill;
  const client = { id: visits[0].client_id, name: visits[0].client_name };
  const payments = fromWallet ? [{ method: 'wallet' as const, amount: fromWallet.amount, field: '' }] : [];
  const plan = await planPackages(trx, { salon: place.salon, visits, client, lines, payments }, dayOf(now));
  const sale_id = sale.id;
  const packages = await storePackages(trx, plan, sale.lines, { sale_id, made_by: user.id, created_at: now });
  await SaleRow.query(trx).findById(sale_id).patch({ packages });
  for (const { position, client_package_id } of sale.lines) {
    if (client_package_id) await trx('sale_lines').where({ sale_id, position }).update({ client_package_id });
  }
  for (const { from } of plan.wallets) {
    await trx('payments').where({ sale_id, method: 'wallet' }).update({ client_package_id: from.id });
  }
}

function sellAndUse(counter: Counter, sells: PackageRow, checkouts: Checkout[], use: Use): void {
  const held = { remaining: sells.size, worth: sells.price };
  for (const [index, checkout] of checkouts.entries()) {
    use(checkout, held);
    if (index === 0) {
      const isWallet = sells.kind === 'wallet';
      const { name, price } = sells;
      const like =
        checkout.lines.find(({ service_id }) => service_id === sells.service_id) ?? checkout.lines[0];
      const rated = isWallet ? null : (like?.rated ?? null);
      checkout.lines.push({
        kind: isWallet ? 'wallet' : 'package',
        name,
        price,
        quantity: 1,
        discount: 0,
        rated,
        sells,
      });
    }
    counter.agenda.push({
      at: checkout.at,
      run(at) {
        const sale = addSale(counter, checkout, at);
        counter.sequels.push({ at, run: (trx, cashier) => enterBill(trx, counter, checkout, sale, cashier) });
      },
    });
  }
}

const useWallet: Use = (checkout, held) => {
  const amount = sumOf(checkout.lines.map(({ price }) => price));
  // Something always stays in it, for a visitor to spend.
  if (amount >= held.remaining) return;
  const worth = worthOf(held, amount);
  checkout.fromWallet = { amount, worth };
  held.remaining -= amount;
  held.worth -= worth;
};

function useSittings({ registration }: Counter, { service_id }: PackageRow): Use {
  return ({ lines }, held) => {
    const line = lines.find((each) => each.service_id === service_id);
    if (!line || held.remaining === 0) return;
    const worth = worthOf(held, 1);
    const rate = registration.scheme === 'regular' ? (line.rated?.gst_rate ?? 0) : 0;
    Object.assign(line, {
      discount: line.price,
      sittingsField: 'lines',
      sitting_paise: taxWithin(worth, rate).taxable_paise,
    });
    held.remaining -= 1;
    held.worth -= worth;
  };
}

function mostFirst<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  return [...groupBy(items, keyOf).values()].sort((one, other) => other.length - one.length);
}

/** Plans the bills of the clients who hold packages, and takes those out of `plain`. */
export function planHolders(counter: Counter, plain: Set<Checkout>): void {
  const clientOf = ({ visits }: Checkout): number => visits[0].client_id;
  const holders = new Set<number>();
  /** The bills of the clients who come most often and hold nothing yet. */
  function regulars(checkouts: Checkout[]): Checkout[][] {
    const free = checkouts.filter((checkout) => !holders.has(clientOf(checkout)));
    const chosen = mostFirst(free, clientOf).slice(0, HOLDERS_OF_EACH);
    for (const checkout of chosen.flat()) holders.add(clientOf(checkout));
    return chosen;
  }
  function tell(sells: PackageRow, checkouts: Checkout[], use: Use): void {
    for (const checkout of checkouts) plain.delete(checkout);
    sellAndUse(counter, sells, checkouts, use);
  }

  const popular = mostFirst([...plain], ({ lines }) => lines[0]?.service_id)[0] as Checkout[];
  const { service_id, name, price } = (popular[0] as Checkout).lines[0] as PlannedLine;
  const course = putOnSale(counter, {
    ...{ kind: 'sittings', name: `${name} Pack`, service_id, size: SITTINGS, valid_months: 2 },
    price: price * (SITTINGS - 1),
  });
  for (const own of regulars(popular)) {
    const inTime = own.filter(({ at }) => at < (own[0] as Checkout).at + SITTINGS_SPAN);
    tell(course, inTime, useSittings(counter, course));
  }

  const wallet = putOnSale(counter, {
    kind: 'wallet',
    name: 'Gold Wallet',
    price: 20_000,
    size: 24_000,
    valid_months: 12,
  });
  for (const own of regulars([...plain])) tell(wallet, own, useWallet);

  const club = putOnSale(counter, {
    kind: 'membership',
    name: 'Club Card',
    price: 1500,
    size: 1,
    percent_off: 15,
    valid_months: 12,
  });
  for (const own of regulars([...plain])) {
    tell(club, own, ({ lines }) => {
      for (const line of lines) line.memberPercent = club.percent_off;
    });
  }
}
