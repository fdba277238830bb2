import type { Knex } from 'knex';
import { keyOf } from '../../../platform/db/key';
import { clientNameColumns } from './client-rows';
import { visitsOfOthers } from './visits-of-others';

/** The records that online bookings made, and that now hold nothing of the salon's or of a living account's. */
async function abandonedBy(trx: Knex, userId: number): Promise<number[]> {
  const visited = await trx('appointments').where('customer_id', userId).distinct().pluck('client_id');
  const othersVisits = visitsOfOthers(trx, trx.ref('clients.id'), userId)
    .leftJoin('users', 'users.id', 'customer_id')
    .whereNull('erased_at');
  return trx('clients')
    .where((either) => either.where('user_id', userId).orWhereIn('id', visited))
    .whereNotNull('user_id')
    .where({ notes: null, email_confirmed: false, visited_before_on: null })
    .whereNotExists(trx('client_notes').where('client_id', trx.ref('clients.id')))
    .whereNotExists(othersVisits)
    .whereNotExists(
      trx('client_packages').where('client_id', trx.ref('clients.id')).where('remaining', '>', 0),
    )
    .pluck('id');
}

/**
 * Takes an erased account out of the salons' records of their clients. Anybody can register with a client's name
 * and phone, so a record stays whole if the salon made it, wrote on it, booked under it or owes it a package.
 */
export async function forgetAccount(trx: Knex, userId: number, nobody: string): Promise<void> {
  const nameless = { name_key: keyOf(nobody), phone: null, email: null };
  const clientIds = await abandonedBy(trx, userId);
  await trx('clients')
    .update({ ...nameless, ...clientNameColumns(nobody), birthday: null, birth_year: null })
    .whereIn('id', clientIds);
  await trx('client_messages').delete().whereIn('client_id', clientIds);
  await trx('client_aliases').update(nameless).where('user_id', userId);
  await trx('client_aliases').update(nameless).whereIn('client_id', clientIds);
}
