import { type Day, instantAt, type MoneyMethod, minutesOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Cashier, PaymentRow } from '../../features/sales';
import type { Registration } from '../../features/tax';
import type { DemoSalon } from '../add-salon';
import { addRow, type Draft } from '../draft';

/** One salon's till while its past is played through. */
export interface Counter {
  draft: Draft;
  place: DemoSalon;
  registration: Registration;
  /** The last number of each series. */
  serials: Map<string, number>;
  /** What adds rows to the draft. */
  agenda: { at: number; run: (at: number) => void }[];
  /** What the API's own functions do, once the draft is stored. */
  sequels: { at: number; run: (trx: Knex, cashier: Cashier) => Promise<unknown> }[];
}

export function openCounter(draft: Draft, place: DemoSalon, registration: Registration): Counter {
  return { draft, place, registration, serials: new Map(), agenda: [], sequels: [] };
}

/** In time order, which is what puts numbers in order. What is still to come is left out. */
export function untilNow<Step extends { at: number }>({ draft }: Counter, steps: readonly Step[]): Step[] {
  return steps.filter(({ at }) => at <= draft.now).sort((one, other) => one.at - other.at);
}

/** A busy salon keeps the same hours all week. */
export function afterOpening({ place }: Counter, day: Day, minutes: number): number {
  return instantAt(day, minutesOf(place.salon.business_hours.monday.open) + minutes);
}

export function afterClosing({ place }: Counter, day: Day, minutes: number): number {
  return instantAt(day, minutesOf(place.salon.business_hours.monday.close) + minutes);
}

export function anyMethod({ draft }: Counter): MoneyMethod {
  return draft.random.pick(['upi', 'upi', 'cash', 'card'] as const);
}

export type Movement = Pick<PaymentRow, 'kind' | 'method' | 'amount'> &
  Partial<Pick<PaymentRow, 'sale_id' | 'appointment_id' | 'staff_id' | 'category' | 'note'>>;

export function addMoney({ draft, place: { salon } }: Counter, movement: Movement, created_at: number): void {
  addRow(draft, 'payments', { ...movement, salon_id: salon.id, taken_by: salon.owner_id, created_at });
}
