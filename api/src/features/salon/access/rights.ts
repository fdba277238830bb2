import {
  type DeskRight,
  type DeskRights,
  type Discounted,
  discountRefusal,
  type TypedLine,
  WITHHELD,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { notAllowed } from '../../../platform/http/refusals';
import type { UserRow } from '../../identity';
import { SalonLoginRow } from './login-rows';

async function rightsAt(db: Knex, salon_id: number, user: UserRow): Promise<DeskRights> {
  const login = await SalonLoginRow.query(db).findOne({ salon_id, user_id: user.id });
  if (!login) throw notAllowed('You do not have access to this salon');
  return login.rights();
}

/** Call it under the salon's lock, which a change of rights holds too. */
export async function refuseWithout(
  trx: Knex,
  right: DeskRight,
  salonId: number,
  user: UserRow,
): Promise<void> {
  if (!(await rightsAt(trx, salonId, user))[right]) throw notAllowed(WITHHELD[right]);
}

export async function refuseLargeDiscount(
  trx: Knex,
  lines: readonly TypedLine[],
  bill: Discounted,
  salonId: number,
  user: UserRow,
): Promise<void> {
  if (![bill, ...lines].some(({ discount, discount_percent }) => discount || discount_percent)) return;
  const refusal = discountRefusal(await rightsAt(trx, salonId, user), lines, bill);
  if (refusal) throw notAllowed(refusal);
}
