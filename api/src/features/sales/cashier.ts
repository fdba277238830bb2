import type { Knex } from 'knex';
import { transact } from '../../platform/db/transaction';
import type { Emit } from '../../platform/events';
import { notFound } from '../../platform/http/refusals';
import type { Actor, UserRow } from '../identity';
import { roleAt } from '../salon';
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

interface Owned {
  salon_id: number;
}
type Find<Row> = (db: Knex) => PromiseLike<Row | undefined>;

/** A record of a salon at which the user works. Anybody else is told that there is none. */
export async function ownRecord<Row extends Owned>(
  db: Knex,
  user: UserRow,
  what: string,
  find: Find<Row>,
): Promise<Row> {
  const row = await find(db);
  if (!row || !(await roleAt(db, row.salon_id, user))) throw notFound(what);
  return row;
}

/** Runs a change to such a record, as it is under its salon's lock. */
export async function changeRecord<Row extends Owned, Result>(
  { db, user }: { db: Knex; user: UserRow },
  what: string,
  find: Find<Row>,
  change: (trx: Knex, row: Row) => Promise<Result>,
): Promise<Result> {
  const { salon_id } = await ownRecord(db, user, what, find);
  return transact(db, { salonId: salon_id }, async (trx) =>
    change(trx, await ownRecord(trx, user, what, find)),
  );
}
