import { addDays, type Day, dayOf, daysFrom } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { UserRow } from '../../features/identity';
import { changeTaxSettings, UNREGISTERED } from '../../features/tax';
import type { VisitItemRow, VisitRow } from '../../features/visits';
import { groupBy } from '../../platform/group-by';
import { emit } from '../../reactions';
import type { DemoSalon } from '../add-salon';
import { addRow, type Draft } from '../draft';
import { HISTORY_DAYS } from '../fill-diary';
import { addCloses } from './add-closes';
import { addCommission, planPay } from './add-pay';
import { addSale, serviceLine } from './add-sale';
import { afterOpening, type Counter, openCounter, untilNow } from './counter';
import { planCosts, planTipPayouts } from './plan-costs';
import { planTrade, type Trade } from './plan-trade';
import { REGISTRATIONS } from './registrations';
import { addShelf, planStock } from './shelf';
import type { Checkout } from './stories';

const daysUpTo = (now: number): Day[] => daysFrom(addDays(dayOf(now), -HISTORY_DAYS), dayOf(now));

function planWholeTill(counter: Counter, trade: Omit<Trade, 'shelf' | 'days'>): Checkout[] {
  const days = daysUpTo(counter.draft.now);
  const shelf = addShelf(counter, afterOpening(counter, days[0] as Day, -10));
  planStock(counter, shelf, days.slice(0, -1));
  planTipPayouts(counter, days.slice(0, -1));
  planCosts(counter, days);
  planPay(counter, days);
  return planTrade(counter, { ...trade, shelf, days });
}

/** Bills every completed visit. The busy salons use the rest of the till too, and their counters are returned. */
export function addTakings(draft: Draft, places: readonly DemoSalon[], customerId: number): Counter[] {
  const itemsOf = groupBy(draft.rows.appointment_items as VisitItemRow[], (item) => item.appointment_id);
  const visitsAt = groupBy(draft.rows.appointments as VisitRow[], (visit) => visit.salon_id);
  return places.flatMap((place) => {
    const { id: salon_id, name } = place.salon;
    const counter = openCounter(draft, place, REGISTRATIONS[name] ?? UNREGISTERED);
    const visits = [...(visitsAt.get(salon_id) ?? [])].sort((one, other) => one.ends_at - other.ends_at);
    const checkouts = visits
      .filter(({ status }) => status === 'completed')
      .map((visit): Checkout => {
        const lines = (itemsOf.get(visit.id) ?? []).map((item) => serviceLine(counter, item));
        return { visits: [visit], lines, at: visit.ends_at };
      });

    for (const checkout of place.isBusy
      ? planWholeTill(counter, { visits, checkouts, customerId })
      : checkouts) {
      counter.agenda.push({
        at: checkout.at,
        run(at) {
          const sale = addSale(counter, checkout, at);
          checkout.onSale?.(sale);
        },
      });
    }
    for (const { at, run } of untilNow(counter, counter.agenda)) run(at);
    if (place.isBusy) addCommission(counter);
    addRow(draft, 'salons_to_total', { salon_id });
    return place.isBusy ? [counter] : [];
  });
}

/** Once the draft and the gift cards are stored: the registration, what followed the sales, and the closes. */
export async function finishBooks(trx: Knex, counter: Counter): Promise<void> {
  const { salon } = counter.place;
  const { scheme, gstin, legal_name, prefix } = counter.registration;
  await changeTaxSettings(trx, salon, { scheme, gstin, legal_name, prefix }, salon.created_at);
  const user = await UserRow.query(trx).findById(salon.owner_id).throwIfNotFound();
  for (const { at, run } of untilNow(counter, counter.sequels)) await run(trx, { user, now: at, emit });
  await addCloses(trx, counter, daysUpTo(counter.draft.now).slice(0, -1));
}
