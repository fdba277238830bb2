import { dayOf, hoursOn, isoOf, minuteOfDay, rangeOf, type Salon } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { SalonRow } from '../../db/models/salon';
import { displayPhone } from '../../phone';
import { loadExceptions } from './exceptions';

export async function presentSalons(db: Knex, salons: readonly SalonRow[], now: number): Promise<Salon[]> {
  const today = dayOf(now);
  const minute = minuteOfDay(now);
  const ids = salons.map((salon) => salon.id);
  const exceptions = await loadExceptions(db, ids, today, today);

  return salons.map((salon) => {
    const own = exceptions.filter((exception) => exception.salon_id === salon.id);
    const hours = hoursOn(today, salon.business_hours, own);
    const open = rangeOf(hours);
    return {
      ...salon,
      phone_display: displayPhone(salon.phone),
      today: { ...hours, date: today },
      open_now: open !== null && open.start <= minute && minute < open.end,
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
