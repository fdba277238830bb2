import type { Knex } from 'knex';
import { inTurns, loadInTurns } from '../../../platform/db/batches';
import { insertMany } from '../../../platform/db/insert-many';
import { keyOf } from '../../../platform/db/key';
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

/** Lets each further number find its client, as a merged record's does. */
async function storeOtherPhones(trx: Knex, people: Person[], now: number): Promise<void> {
  for await (const batch of inTurns(people.filter(({ otherPhones }) => otherPhones))) {
    const stored: Alias[] = await trx(ClientAliasRow.tableName)
      .whereIn(
        'client_id',
        batch.map(({ id }) => id as number),
      )
      .whereNull('user_id');
    const held = new Set(stored.map(({ client_id, name_key, phone }) => `${client_id} ${phone} ${name_key}`));
    const aliases = batch.flatMap(({ id, name, otherPhones = [] }) =>
      [...otherPhones]
        .filter((phone) => !held.has(`${id} ${phone} ${keyOf(name)}`))
        .map((phone) => ({ client_id: id, name_key: keyOf(name), phone, created_at: now })),
    );
    await insertMany(trx, ClientAliasRow.tableName, aliases);
  }
}

/** `met` is everybody in the file. The caller holds the salon's lock. */
export async function storeClients(
  trx: Knex,
  salon: SalonRow,
  { added, updated, met }: Record<'added' | 'updated' | 'met', Person[]>,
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
  // Under the lock, the salon's newest clients are those just added.
  const ids: number[] = await trx(ClientRow.tableName)
    .where('salon_id', salon.id)
    .orderBy('id', 'desc')
    .limit(added.length)
    .pluck('id');
  for (const person of added) person.id = ids.pop();
  await storeOtherPhones(trx, met, now);

  for await (const batch of inTurns(updated, 50)) {
    for (const person of batch) {
      const changes = Object.fromEntries([...person.changed].map((field) => [field, person[field]]));
      await trx(ClientRow.tableName)
        .where('id', person.id)
        .update({ ...changes, ...(person.changed.has('email') && { email_confirmed: true }) });
    }
  }
}
