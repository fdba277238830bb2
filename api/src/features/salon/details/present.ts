import {
  addDays,
  type DatedHours,
  dayOf,
  hoursOn,
  instantAt,
  isoOf,
  MINUTE_MS,
  minuteOfDay,
  minutesOf,
  rangeOf,
  type Salon,
  WAIT_LASTS_MINUTES,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { displayPhone } from '../../../platform/phone';
import type { SalonRow } from '../salon-row';
import { loadExceptions } from './exceptions';

const OPENING_SOUGHT_DAYS = 60;

function nextOpening(salon: SalonRow, exceptions: readonly DatedHours[], now: number): Salon['next_opening'] {
  for (let ahead = 0; ahead <= OPENING_SOUGHT_DAYS; ahead++) {
    const date = addDays(dayOf(now), ahead);
    const { isOpen, open } = hoursOn(date, salon.business_hours, exceptions);
    if (isOpen && instantAt(date, minutesOf(open)) > now) return { date, open };
  }
  return null;
}

export function isWaitKeptUp({ shows_wait, wait_checked_at }: SalonRow, now: number): boolean {
  return shows_wait && wait_checked_at !== null && now < wait_checked_at + WAIT_LASTS_MINUTES * MINUTE_MS;
}

/** Rounded up to five minutes, since it is an estimate. */
function waitOf(salon: SalonRow, now: number): number | null {
  if (salon.wait_until === null || !isWaitKeptUp(salon, now)) return null;
  return Math.max(0, Math.ceil((salon.wait_until - now) / (5 * MINUTE_MS))) * 5;
}

async function lowestPricesOf(db: Knex, salonIds: number[]): Promise<Map<number, number>> {
  const rows: { salon_id: number; price: number }[] = await db('services')
    .select('salon_id')
    .select(db.raw('min(coalesce(lowest_price, price)) as price'))
    .whereIn('salon_id', salonIds)
    .whereNull('deleted_at')
    .groupBy('salon_id');
  return new Map(rows.map(({ salon_id, price }) => [salon_id, price]));
}

/** `knownPrices` are the lowest on each menu, from a caller that has them. */
export async function presentSalons(
  db: Knex,
  salons: readonly SalonRow[],
  now: number,
  knownPrices?: ReadonlyMap<number, number | undefined>,
): Promise<Salon[]> {
  const today = dayOf(now);
  const minute = minuteOfDay(now);
  const ids = salons.map((salon) => salon.id);
  const exceptions = await loadExceptions(db, ids, today, addDays(today, OPENING_SOUGHT_DAYS));
  const lowestPrices = knownPrices ?? (await lowestPricesOf(db, ids));

  return salons.map((salon) => {
    const own = exceptions.filter((exception) => exception.salon_id === salon.id);
    const hours = hoursOn(today, salon.business_hours, own);
    const open = rangeOf(hours);
    const isOpen = open !== null && open.start <= minute && minute < open.end;
    return {
      ...salon,
      lowest_price: lowestPrices.get(salon.id) ?? null,
      phone_display: displayPhone(salon.phone),
      today: { ...hours, date: today },
      open_now: isOpen,
      wait_minutes: isOpen ? waitOf(salon, now) : null,
      next_opening: isOpen ? null : nextOpening(salon, own, now),
      is_active: salon.listing_status === 'approved',
      paused_today: salon.paused_on === today,
      created_at: isoOf(salon.created_at),
    };
  });
}

export async function presentSalon(db: Knex, salon: SalonRow, now: number): Promise<Salon> {
  const [presented] = await presentSalons(db, [salon], now);
  return presented as Salon;
}
