import type { Knex } from 'knex';
import { transact } from '../../platform/db/transaction';
import type { Emit } from '../../platform/events';
import { notFound } from '../../platform/http/refusals';
import type { Actor, UserRow } from '../identity';
import { type ClientRow, clientsWithTotals, roleAt } from '../salon';

interface ClientRequest {
  db: Knex;
  user: UserRow;
  params: { id: number };
  now: number;
  emit: Emit;
}

export async function loadOwnClient(db: Knex, id: number, user: UserRow): Promise<ClientRow> {
  const client = await clientsWithTotals(db).findById(id);
  if (!client || !(await roleAt(db, client.salon_id, user))) throw notFound('Client');
  return client;
}

/** Runs a change to a client under their salon's lock. */
export async function changeClient<Result>(
  { db, user, params, now, emit }: ClientRequest,
  change: (trx: Knex, client: ClientRow, actor: Actor) => Promise<Result>,
): Promise<Result> {
  const { salon_id } = await loadOwnClient(db, params.id, user);
  return transact(db, { salonId: salon_id }, async (trx) =>
    change(trx, await loadOwnClient(trx, params.id, user), { side: 'salon', user, now, emit }),
  );
}
