import { isoOf, type SecondFactor } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { UserRow } from '../user-row';
import { recoveryCodesLeft } from './recovery-codes';

export async function presentSecondFactor(db: Knex, user: UserRow): Promise<Omit<SecondFactor, 'required'>> {
  return {
    turned_on_at: user.second_factor_at === null ? null : isoOf(user.second_factor_at),
    recovery_codes_left: await recoveryCodesLeft(db, user),
  };
}
