import type { Knex } from 'knex';
import { inTurns, loadInTurns } from '../../../platform/db/batches';
import { insertMany } from '../../../platform/db/insert-many';
import type { SalonRow } from '../../salon';
import { ClientAliasRow, ClientRow, clientNameColumns } from '../../salon';
import { People, type Person } from './people';

type Alias = Pick<ClientAliasRow, 'client_id' | 'name_key' | 'phone'>;

/** The salon's clients up to `lastId`, under their own names and those that a merge or a second phone left. */
export async function storedPeople(db: Knex, salon: SalonRow, lastId?: number): Promise<People> {
  const clients = db(ClientRow.tableName).where('salon_id', salon.id).orderBy('id');
  if (lastId !== undefined) clients.where('id', '<=', lastId);
  const load = (ids: number[]): PromiseLike<ClientRow[]> =>
    db(ClientRow.tableName).whereIn('id', ids).orderBy('id');

  const people = new People();
  const aliased: [Person, Alias][] = [];
  for await (const batch of loadInTurns(clients, load)) {
    const byId = new Map<number, Person>();
    for (const { id, name, name_key, phone, email, notes } of batch) {
      const person: Person = { key: `client ${id}`, id, name, phone, email, notes, changed: new Set() };
      people.add(person, name_key);
      byId.set(id, person);
    }
    const aliases: Alias[] = await db(ClientAliasRow.tableName)
      .whereIn('client_id', [...byId.keys()])
      .whereNull('user_id')
      .whereNotNull('phone');
    for (const alias of aliases) aliased.push([byId.get(alias.client_id) as Person, alias]);
  }
  // Last, since a client's own name and phone count before another's alias.
  for (const [person, { name_key, phone }] of aliased) people.add(person, name_key, { ...person, phone });
  return people;
}

export async function storeClients(
  trx: Knex,
  salon: SalonRow,
  { added, updated }: Record<'added' | 'updated', Person[]>,
  now: number,
): Promise<void> {
  for await (const batch of inTurns(added)) {
    const clients = batch.map(({ name, phone, email, notes }) => ({
      ...{ ...clientNameColumns(name), phone, email, notes },
      salon_id: salon.id,
      created_at: now,
    }));
    await insertMany(trx, ClientRow.tableName, clients);
  }
  for await (const batch of inTurns(updated, 50)) {
    for (const person of batch) {
      const changes = Object.fromEntries([...person.changed].map((field) => [field, person[field]]));
      await trx(ClientRow.tableName)
        .where('id', person.id)
        .update({ ...changes, ...(person.changed.has('email') && { email_confirmed: true }) });
    }
  }
}
