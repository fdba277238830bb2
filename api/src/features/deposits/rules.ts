import { type DepositRules, shareOf, sumOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Quote } from '../../schedule/steps';
import { DepositRulesRow } from './deposit-rows';

const NO_RULES: DepositRules = { every_visit: null, services: [], no_shows: null, notice_hours: 0 };

export async function rulesOf(db: Knex, salon_id: number): Promise<DepositRules> {
  return (await DepositRulesRow.query(db).findOne({ salon_id }))?.rules ?? NO_RULES;
}

export function asksAny({ every_visit, services, no_shows }: DepositRules): boolean {
  return Boolean(every_visit || no_shows || services.length > 0);
}

/** Never more than the price. */
export function chargeOn(price: number, charge: DepositRules['every_visit'] | undefined): number {
  if (!charge) return 0;
  return charge.unit === 'percent' ? shareOf(price, charge.amount, 100) : Math.min(price, charge.amount);
}

/** What any customer is asked for these services. */
export function usualDeposit({ every_visit, services }: DepositRules, quotes: readonly Quote[]): number {
  const byService = quotes.map(({ service_id, price }) =>
    chargeOn(
      price,
      services.find((rule) => rule.service_id === service_id),
    ),
  );
  return Math.max(sumOf(byService), chargeOn(sumOf(quotes.map(({ price }) => price)), every_visit));
}
