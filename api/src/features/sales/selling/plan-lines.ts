import { type Day, discountOn, formatRupees, MAX_RUPEES, type OrderedLine } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { invalid } from '../../../platform/http/refusals';
import { ownPriceOf } from '../../../schedule/steps';
import { type PackageRow, packagesOnSale } from '../../packages';
import { type ProductRow, productsOf } from '../../products';
import { type MemberRow, ServiceRow, teamOf } from '../../salon';
import { type Rated, type RateOf, serviceRatesOn } from '../../tax';
import type { VisitItemRow, VisitRow } from '../../visits';
import type { SaleLineRow } from '../sale-rows';
import { type SecondMember, secondMemberOf } from './second-member';

type Ids = 'appointment_id' | 'service_id' | 'product_id' | 'staff_id' | 'staff_name';

/** A line that has been checked against the salon's records, before the bill's own discount. */
export interface PlannedLine
  extends Pick<SaleLineRow, 'kind' | 'name' | 'quantity' | 'price' | 'discount'>,
    Partial<Pick<SaleLineRow, Ids> & SecondMember> {
  /** What it carries under the regular scheme. */
  rated: Rated | null;
  card?: OrderedLine['gift_card'];
  sells?: PackageRow;
  /** Sittings pay for it. This is the field to blame if there are too few. */
  sittingsField?: string;
  memberPercent?: number | null;
}

interface Shelf {
  day: Day;
  visits: VisitRow[];
  /** With deleted ones that the visits booked. */
  services: ServiceRow[];
  products: ProductRow[];
  packages: PackageRow[];
  members: MemberRow[];
  rateOf: RateOf;
  /** The booked services that no line has stood for yet. */
  unclaimed: Set<VisitItemRow>;
}

type Listed = Omit<PlannedLine, 'quantity' | 'discount'>;

const MOST_ON_A_CARD = 100_000;

async function loadShelf(
  trx: Knex,
  salon_id: number,
  visits: VisitRow[],
  lines: OrderedLine[],
  day: Day,
): Promise<Shelf> {
  const booked = visits.flatMap(({ items }) => items);
  const packageIds = lines.flatMap(({ package_id }) => package_id ?? []);
  const packages = packageIds.length > 0 ? await packagesOnSale(trx, salon_id).findByIds(packageIds) : [];
  const serviceIds = [...lines, ...booked, ...packages].flatMap(({ service_id }) => service_id ?? []);
  const productIds = lines.flatMap(({ product_id }) => product_id ?? []);
  return {
    day,
    visits,
    services: await ServiceRow.query(trx).findByIds(serviceIds).where({ salon_id }),
    products: productIds.length > 0 ? await productsOf(trx, salon_id).findByIds(productIds) : [],
    packages,
    members: await teamOf(trx, salon_id),
    rateOf: await serviceRatesOn(trx, salon_id, day),
    unclaimed: new Set(booked),
  };
}

function bookedLine(shelf: Shelf, item: VisitItemRow): Listed {
  const { appointment_id, service_id, staff_id, staff_name, name, price } = item;
  const rated = shelf.rateOf(shelf.services.find(({ id }) => id === service_id));
  shelf.unclaimed.delete(item);
  return { kind: 'service', appointment_id, service_id, staff_id, staff_name, name, price, rated };
}

/** Sittings are taxed as their service, and a wallet only when it is spent. */
function packageLine(shelf: Shelf, line: OrderedLine, field: string): Listed {
  const sells = shelf.packages.find(({ id }) => id === line.package_id);
  if (!sells) throw invalid(`${field}.package_id`, 'That package is not on sale at this salon');
  if (line.quantity > 1) throw invalid(`${field}.quantity`, 'Each package needs a line of its own');
  const { name, price } = sells;
  if (sells.kind !== 'wallet') {
    const rated = shelf.rateOf(shelf.services.find(({ id }) => id === sells.service_id));
    return { kind: 'package', name, price, rated, sells };
  }
  if ((line.price ?? price) !== price || line.discount || line.discount_percent) {
    throw invalid(`${field}.price`, `A wallet is sold only at its price, ${formatRupees(price)}`);
  }
  return { kind: 'wallet', name, price, rated: null, sells };
}

/** What the line names, at its quote or list price. */
function listedOf(shelf: Shelf, line: OrderedLine, field: string): Listed {
  const { service_id, product_id, package_id, gift_card, price } = line;
  if ([service_id, product_id, package_id, gift_card].filter(Boolean).length !== 1) {
    throw invalid(field, 'A line needs one service, product, package or gift card');
  }
  if (line.use_package && !service_id)
    throw invalid(`${field}.use_package`, 'Sittings pay only for services');
  if (line.appointment_id && !shelf.visits.some(({ id }) => id === line.appointment_id)) {
    throw invalid(`${field}.appointment_id`, 'That appointment is not on this bill');
  }
  const appointment_id = line.appointment_id ?? shelf.visits[0]?.id;

  if (package_id) return packageLine(shelf, line, field);
  if (gift_card) {
    if (!price || price > MOST_ON_A_CARD) {
      throw invalid(`${field}.price`, `A gift card holds from ₹1 to ${formatRupees(MOST_ON_A_CARD)}`);
    }
    if (line.quantity > 1) throw invalid(`${field}.quantity`, 'Each gift card needs a line of its own');
    if (line.discount || line.discount_percent)
      throw invalid(`${field}.discount`, 'A gift card cannot be discounted');
    return { kind: 'gift_card', name: 'Gift card', price, rated: null, card: gift_card };
  }
  if (product_id) {
    const product = shelf.products.find(({ id }) => id === product_id);
    if (!product) throw invalid(`${field}.product_id`, "That product is not one of this salon's");
    const rated = { gst_rate: product.rateOn(shelf.day), tax_code: product.hsn };
    return { kind: 'product', appointment_id, product_id, name: product.name, price: product.price, rated };
  }

  const item = [...shelf.unclaimed].find(
    (each) =>
      each.service_id === service_id && each.appointment_id === (line.appointment_id ?? each.appointment_id),
  );
  if (item) return bookedLine(shelf, item);
  const service = shelf.services.find(({ id }) => id === service_id);
  // Sittings that have been paid for outlast their service's place on the menu.
  if (!service || (service.deleted_at && !line.use_package))
    throw invalid(`${field}.service_id`, "That service is not on this salon's menu");
  return {
    kind: 'service',
    appointment_id,
    service_id,
    name: service.name,
    price:
      ownPriceOf(
        shelf.members.find(({ id }) => id === line.staff_id),
        service.id,
      )?.price ?? service.price,
    rated: shelf.rateOf(service),
  };
}

function planLine(shelf: Shelf, line: OrderedLine, field: string): PlannedLine {
  const listed = listedOf(shelf, line, field);
  const { quantity, staff_id } = line;
  if (staff_id && staff_id !== listed.staff_id) {
    const member = shelf.members.find(({ id }) => id === staff_id);
    if (!member) throw invalid(`${field}.staff_id`, "That person is not on this salon's team");
    Object.assign(listed, { staff_id, staff_name: member.name });
  }
  Object.assign(listed, secondMemberOf(line, listed, shelf.members, field));

  const asked = (line.price ?? listed.price) * quantity;
  const price = Math.max(line.price ?? 0, listed.price);
  if (price * quantity > MAX_RUPEES)
    throw invalid(field, `A line can be at most ${formatRupees(MAX_RUPEES)}`);
  if (line.discount != null && line.discount_percent != null) {
    throw invalid(`${field}.discount`, 'Give the discount in rupees or in per cent, not both');
  }
  if (line.use_package) {
    return { ...listed, quantity, price, discount: price * quantity, sittingsField: `${field}.use_package` };
  }
  const off = discountOn(asked, line);
  if (off > asked)
    throw invalid(`${field}.discount`, `The discount is more than the price of ${listed.name}`);
  // Asking less than the list price is a discount too, and is shown as one.
  return { ...listed, quantity, price, discount: price * quantity - asked + off };
}

/** A visit for which the order lists no service is charged as it was quoted. */
export async function planLines(
  trx: Knex,
  salonId: number,
  { visits, lines }: { visits: VisitRow[]; lines: OrderedLine[] },
  day: Day,
): Promise<PlannedLine[]> {
  const shelf = await loadShelf(trx, salonId, visits, lines, day);
  const given = lines.map((line, at) => planLine(shelf, line, `lines.${at}`));
  const quoted = visits
    .filter(
      ({ id }) => !given.some(({ kind, appointment_id }) => kind === 'service' && appointment_id === id),
    )
    .flatMap(({ items }) => items.map((item) => ({ ...bookedLine(shelf, item), quantity: 1, discount: 0 })));
  if (given.length + quoted.length === 0) throw invalid('lines', 'Add something to the bill');
  return [...quoted, ...given];
}
