import { type Buyer, dayOf, type Order } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { invalid } from '../../../platform/http/refusals';
import { totalOf } from '../../../platform/total-of';
import { issueCard, redeemGiftCard, refuseWithoutPremium, spendCredit } from '../../prepaid';
import { moveStock } from '../../products';
import { refuseLargeDiscount, type SalonRow, teamOf } from '../../salon';
import { nextNumber, type Registration, registrationOf, UNREGISTERED } from '../../tax';
import type { VisitRow } from '../../visits';
import { type Cashier, recordMoney } from '../cashier';
import { collectDues } from '../dues/collect';
import { linesSold } from '../events';
import { DueEntryRow, SaleLineRow, SaleRow } from '../sale-rows';
import { advancesOn } from '../statement';
import { type DrawnUp, drawUp, issuerOf } from './draw-up';
import type { PlannedLine } from './plan-lines';
import { type Offered, shareTips, sortTenders, type Taken } from './tenders';
import { planPackages, storePackages } from './with-packages';

export interface PlannedSale
  extends Partial<Pick<Order, 'discount' | 'discount_percent' | 'due' | 'dues_paid' | 'tips' | 'buyer'>> {
  salon: SalonRow;
  visits: VisitRow[];
  client: { id: number; name: string } | null;
  lines: PlannedLine[];
  payments: Offered[];
  /** The caller worked the total out without knowing of memberships, so none applies. */
  atQuotedPrices?: boolean;
  /** Whatever the bill comes to was paid, in a way that nobody recorded. */
  isUnrecorded?: boolean;
}

function buyerOf({ buyer }: PlannedSale, registration: Registration): Buyer | null {
  const { name = null, gstin = null, address = null } = buyer ?? {};
  if (gstin && registration.scheme === 'none') {
    throw invalid('buyer.gstin', "A client's GSTIN goes only on a tax invoice or a bill of supply");
  }
  if (gstin && gstin === registration.gstin) throw invalid('buyer.gstin', "That is the salon's own GSTIN");
  if (gstin && !name) throw invalid('buyer.name', 'Business name is required with a GSTIN');
  return name || address ? { name, gstin, address } : null;
}

async function storeLines(
  trx: Knex,
  sale: SaleRow,
  plan: PlannedSale,
  drawn: DrawnUp,
  { user, now }: Cashier,
): Promise<void> {
  const { salon_id, id: sale_id } = sale;
  for (const line of drawn.lines) {
    const { card } = plan.lines[line.position] as PlannedLine;
    const { product_id, quantity } = line;
    if (card) {
      refuseWithoutPremium(plan.salon, now);
      line.gift_card_id = await issueCard(trx, { ...card, salon_id, amount: line.total }, now);
    }
    if (product_id) {
      await moveStock(trx, {
        product_id,
        kind: 'sold',
        quantity: -quantity,
        sale_id,
        made_by: user.id,
        created_at: now,
      });
    }
  }
  await trx(SaleLineRow.tableName).insert(
    drawn.lines.map((line) => ({ ...line, salon_id, sale_id, created_at: now })),
  );
}

async function takePayments(
  trx: Knex,
  sale: SaleRow,
  visit: VisitRow | undefined,
  taken: Taken[],
  cashier: Cashier,
): Promise<void> {
  const source = { salon_id: sale.salon_id, sale_id: sale.id, appointment_id: visit?.id ?? null };
  for (const { code, wallet, field = 'payments', ...payment } of taken) {
    const { kind, method, amount } = payment;
    if (kind === 'due_payment') {
      const debtor = { salon_id: sale.salon_id, client_id: sale.client_id as number };
      await collectDues(trx, debtor, { method, amount, field: 'dues_paid' }, cashier);
    } else if (method === 'gift_card') {
      if (!code) throw invalid(field, 'Gift card code is required');
      const card = await redeemGiftCard(trx, source, { code, amount, field }, cashier.now);
      await recordMoney(trx, { ...source, ...payment, gift_card_id: card.id }, cashier);
    } else await recordMoney(trx, { ...source, ...payment, client_package_id: wallet?.id }, cashier);
  }
}

/** Referral credit belongs to an account, so it is spent through the first visit that one booked. */
export function creditVisitOf(visits: readonly VisitRow[]): VisitRow | undefined {
  return visits.find(({ customer_id }) => customer_id);
}

/**
 * Stores a sale with its lines, stock and money. The caller holds the salon's lock, and calls `carryOver` once the
 * visits have their statuses. Any refusal rolls that transaction back, so nothing is half stored and no number is lost.
 */
export async function issueSale(trx: Knex, plan: PlannedSale, cashier: Cashier): Promise<SaleRow> {
  const { salon, visits, client, lines, payments } = plan;
  const { user, now } = cashier;
  const salon_id = salon.id;
  // Selling gift cards or wallets is no supply, so a bill of nothing else takes no invoice's number.
  const registration = lines.some(({ rated }) => rated) ? await registrationOf(trx, salon_id) : UNREGISTERED;
  const { scheme, prefix, gstin } = registration.scheme === 'none' ? UNREGISTERED : registration;

  const credits = payments.filter(({ method }) => method === 'credit');
  const credit = { amount: totalOf(credits), field: credits[0]?.field };
  const { discount, discount_percent } = plan;
  const packages = await planPackages(trx, plan, dayOf(now));
  const drawn = drawUp(packages.lines, scheme, {
    bonus: packages.bonus,
    discount,
    discount_percent,
    credit: credit.amount,
    creditField: credit.field,
  });
  const typed = lines.map((line) => ({ ...line, isCovered: Boolean(line.sittingsField) }));
  await refuseLargeDiscount(trx, typed, { discount, discount_percent }, salon_id, user);
  if (credit.amount)
    await spendCredit(trx, creditVisitOf(visits) ?? { id: 0, salon_id, customer_id: null }, credit, now);

  const owed = { due: plan.due ?? 0, dues_paid: plan.dues_paid ?? 0 };
  if (!client && owed.due) throw invalid('client_id', 'Choose the client who will pay later');
  if (!client && owed.dues_paid) throw invalid('client_id', 'Choose the client whose dues these are');
  const advances =
    visits.length > 0
      ? await advancesOn(
          trx,
          visits.map(({ id }) => id),
        )
      : [];
  const advance = totalOf(advances);
  const offered: Offered[] = plan.isUnrecorded
    ? [{ method: 'unrecorded', amount: drawn.total - advance, field: 'status' }]
    : payments;
  const { tips = [] } = plan;
  const team = tips.length > 0 ? await teamOf(trx, salon_id) : [];
  const taken = [
    ...sortTenders(drawn, offered, packages.wallets, { ...owed, advance }),
    ...shareTips(
      drawn,
      tips,
      team.map(({ id }) => id),
    ),
  ];

  const sale = await SaleRow.query(trx).insertAndFetch({
    ...(await nextNumber(trx, 'sales', { salon_id, prefix }, now)),
    ...owed,
    salon_id,
    client_id: client?.id ?? null,
    client_name: client?.name ?? null,
    scheme,
    gstin,
    issuer: issuerOf(salon, registration),
    buyer: buyerOf(plan, registration),
    tenders: [...advances, ...taken]
      .filter(({ kind }) => kind !== 'due_payment')
      .map(({ kind, method, amount }) => ({ kind, method, amount })),
    discount: drawn.discount,
    credit: drawn.credit,
    bonus: drawn.bonus,
    total: drawn.total,
    work_day: dayOf(visits[0]?.starts_at ?? now),
    sold_by: user.id,
    created_at: now,
  });
  const printed = await storePackages(trx, packages, drawn.lines, {
    sale_id: sale.id,
    made_by: user.id,
    created_at: now,
  });
  if (printed.length > 0) await sale.$query(trx).patch({ packages: printed });
  await storeLines(trx, sale, plan, drawn, cashier);
  await cashier.emit(trx, linesSold, { saleId: sale.id });
  await takePayments(trx, sale, visits[0], taken, cashier);
  if (client && owed.due) {
    const entry = { salon_id, client_id: client.id, sale_id: sale.id, made_by: user.id, created_at: now };
    await DueEntryRow.query(trx).insert({ ...entry, kind: 'raised', amount: owed.due });
  }
  return sale;
}
