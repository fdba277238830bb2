import { dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { totalOf } from '../../../platform/total-of';
import { serviceRatesOn } from '../../tax';
import type { VisitRow } from '../../visits';
import type { Cashier } from '../cashier';
import type { SaleRow } from '../sale-rows';
import { advancesOn } from '../statement';
import { carryOver } from '../totals/carry-over';
import { issueSale } from './issue-sale';
import type { PlannedLine } from './plan-lines';
import { clientOfVisit } from './sell';

/** Turns all that is left of an advance into a sale, which is taxed as a service. */
export async function keepAdvanceOf(trx: Knex, visit: VisitRow, cashier: Cashier): Promise<SaleRow> {
  const isNoShow = visit.status === 'no_show';
  if (!isNoShow && !(visit.status === 'cancelled' && visit.cancelled_late)) {
    throw conflict('wrong_status', 'An advance can be kept only after a no-show or a late cancellation');
  }
  const price = visit.sale_id ? 0 : totalOf(await advancesOn(trx, [visit.id]));
  if (price === 0) throw conflict('wrong_status', 'This appointment has no advance left to keep');

  const line: PlannedLine = {
    kind: 'fee',
    name: isNoShow ? 'No-show fee' : 'Late cancellation fee',
    appointment_id: visit.id,
    quantity: 1,
    price,
    discount: 0,
    rated: (await serviceRatesOn(trx, visit.salon_id, dayOf(cashier.now)))(),
  };
  const plan = {
    salon: visit.salon,
    visits: [visit],
    client: clientOfVisit(visit),
    lines: [line],
    payments: [],
  };
  const sale = await issueSale(trx, plan, cashier);
  await carryOver(trx, sale);
  return sale;
}
