import { dayOf, OPEN_STATUSES, type Order } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { invalid } from '../../../platform/http/refusals';
import { chosenClient, type SalonRow, teamOf } from '../../salon';
import { alreadyFinal, changeStatus, type VisitRow, visitsWithParts } from '../../visits';
import { actorOf, type Cashier } from '../cashier';
import type { SaleRow } from '../sale-rows';
import { carryOver } from '../totals/carry-over';
import { issueSale, type PlannedSale } from './issue-sale';
import { planLines } from './plan-lines';

/** A visit's bill is made out to the name on the visit. */
export function clientOfVisit({ client_id, client_name }: VisitRow): PlannedSale['client'] {
  return { id: client_id, name: client_name };
}

/** Issues the sale and completes its visits. */
export async function settle(trx: Knex, plan: PlannedSale, cashier: Cashier): Promise<SaleRow> {
  const sale = await issueSale(trx, plan, cashier);
  for (const visit of plan.visits) await changeStatus(trx, visit, 'completed', actorOf(cashier), 'checkout');
  await carryOver(trx, sale);
  return sale;
}

async function openVisitsOf(trx: Knex, salon_id: number, ids: number[]): Promise<VisitRow[]> {
  const found = ids.length > 0 ? await visitsWithParts(trx).findByIds(ids).where({ salon_id }) : [];
  return [...new Set(ids)].map((id) => {
    const visit = found.find((each) => each.id === id);
    if (!visit)
      throw invalid(`appointment_ids.${ids.indexOf(id)}`, "That appointment is not one of this salon's");
    if (!OPEN_STATUSES.includes(visit.status)) throw alreadyFinal(visit);
    return visit;
  });
}

async function payerOf(
  trx: Knex,
  salonId: number,
  { client_id }: Order,
  visits: VisitRow[],
): Promise<PlannedSale['client']> {
  const visit = visits.find((each) => each.client_id === (client_id ?? each.client_id));
  if (visit) return clientOfVisit(visit);
  return client_id ? chosenClient(trx, salonId, client_id) : null;
}

/** A member who has left can still be tipped for a visit that they did. */
async function refuseStrangersTips(trx: Knex, { salon, lines, tips = [] }: PlannedSale): Promise<void> {
  for (const [at, { staff_id }] of tips.entries()) {
    if (!staff_id || lines.some((line) => line.staff_id === staff_id)) continue;
    if (await teamOf(trx, salon.id).findById(staff_id)) continue;
    throw invalid(`tips.${at}.staff_id`, "That person is not on this salon's team");
  }
}

/** The caller holds the salon's lock. */
export async function sell(trx: Knex, salon: SalonRow, order: Order, cashier: Cashier): Promise<SaleRow> {
  const visits = await openVisitsOf(trx, salon.id, order.appointment_ids);
  const plan: PlannedSale = {
    ...order,
    salon,
    visits,
    client: await payerOf(trx, salon.id, order, visits),
    lines: await planLines(trx, salon.id, { visits, lines: order.lines }, dayOf(cashier.now)),
    payments: order.payments.map((payment, at) => ({
      ...payment,
      field: `payments.${at}.${payment.method === 'gift_card' ? 'code' : 'amount'}`,
    })),
  };
  await refuseStrangersTips(trx, plan);
  return settle(trx, plan, cashier);
}
