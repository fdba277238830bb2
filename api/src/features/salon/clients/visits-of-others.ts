import type { Knex } from 'knex';

type Id = number | Knex.Ref<string, Record<string, string>>;

/** A client's visits that the desk booked, or any account but this one. */
export function visitsOfOthers(db: Knex, clientId: Id, userId: Id): Knex.QueryBuilder {
  return db('appointments')
    .select('appointments.id')
    .where('client_id', clientId)
    .where((either) => either.whereNull('customer_id').orWhereNot('customer_id', userId));
}
