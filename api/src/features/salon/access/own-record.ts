import type { Knex } from 'knex';
import { transact } from '../../../platform/db/transaction';
import { notFound } from '../../../platform/http/refusals';
import type { UserRow } from '../../identity';
import { roleAt } from './access';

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
