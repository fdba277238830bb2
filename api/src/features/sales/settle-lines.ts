import type { Checkout } from '@nikhaar/contract';
import { formatRupees } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { invalid } from '../../platform/http/refusals';
import { menuOf, teamOf } from '../salon';
import { VisitItemRow, type VisitRow } from '../visits';
import { linesOf } from './bill';

/** A from-price may go up. Anything less than the quote is a discount, and is shown as one. */
function checkPrice(
  { name, price, price_from }: Pick<VisitItemRow, 'name' | 'price' | 'price_from'>,
  asked: number,
  field: string,
): void {
  if (price_from ? asked >= price : asked === price) return;
  throw invalid(field, `${name} costs ${price_from ? 'at least ' : ''}${formatRupees(price)}`);
}

/** Stores the price of each booked service and adds the others. Returns all of the visit's lines. */
export async function settleLines(
  trx: Knex,
  visit: VisitRow,
  { prices, added }: Checkout,
): Promise<VisitItemRow[]> {
  if (prices && prices.length !== visit.items.length) {
    throw invalid('prices', 'Give one price for each booked service');
  }
  for (const [at, item] of visit.items.entries()) {
    const charged_price = prices?.[at] ?? item.price;
    checkPrice(item, charged_price, `prices.${at}`);
    await item.$query(trx).patch({ charged_price });
  }

  for (const [at, { service_id, staff_id, price }] of added.entries()) {
    const service = await menuOf(trx, visit.salon_id).findById(service_id);
    if (!service) throw invalid(`added.${at}.service_id`, "That service is not on this salon's menu");
    const member = await teamOf(trx, visit.salon_id).findById(staff_id);
    if (!member) throw invalid(`added.${at}.staff_id`, "That person is not on this salon's team");
    checkPrice(service, price, `added.${at}.price`);

    await VisitItemRow.query(trx).insert({
      appointment_id: visit.id,
      position: visit.items.length + at,
      added: true,
      service_id,
      staff_id,
      staff_name: member.name,
      name: service.name,
      price: service.price,
      price_from: service.price_from,
      charged_price: price,
      duration: 0,
      cleanup_minutes: 0,
      starts_at: visit.ends_at,
      held_until: visit.ends_at,
    });
  }
  return linesOf(trx, visit);
}
