import type { Knex } from 'knex';
import type { Emit } from '../../platform/events';
import type { Actor, UserRow } from '../identity';
import { type Columns, PaymentRow } from './sale-rows';

/** Who takes the money and when. */
export interface Cashier {
  user: UserRow;
  now: number;
  emit: Emit;
}

export const actorOf = ({ user, now, emit }: Cashier): Actor => ({ side: 'salon', user, now, emit });

export type NewMovement = Pick<PaymentRow, 'salon_id' | 'kind' | 'method' | 'amount'> &
  Partial<Columns<PaymentRow>>;

export async function recordMoney(
  trx: Knex,
  movement: NewMovement,
  { user, now }: Cashier,
): Promise<PaymentRow> {
  return PaymentRow.query(trx).insert({ ...movement, taken_by: user.id, created_at: now });
}
