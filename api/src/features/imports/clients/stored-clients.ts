import type { Knex } from 'knex';
import { inTurns, loadInTurns } from '../../../platform/db/batches';
import { insertMany } from '../../../platform/db/insert-many';
import { keyOf } from '../../../platform/db/key';
import type { SalonRow } from '../../salon';
import { ClientAliasRow, ClientRow, clientNameColumns } from '../../salon';
import { detailsOf, People, type Person } from './people';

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
    for (const client of batch) {
      const { id, name_key } = client;
      const person: Person = { key: `client ${id}`, id, ...detailsOf(client), changed: new Set() };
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

/** Returns their ids, in order. The caller holds the salon's lock. */
export async function insertClients(
  trx: Knex,
  salon: SalonRow,
  clients: (Partial<ClientRow> & { name: string })[],
  now: number,
): Promise<number[]> {
  for await (const batch of inTurns(clients)) {
    const rows = batch.map((client) => ({
      ...client,
      ...clientNameColumns(client.name),
      salon_id: salon.id,
      created_at: now,
    }));
    await insertMany(trx, ClientRow.tableName, rows);
  }
  // Under the lock, the salon's newest clients are those just added.
  const newest = trx(ClientRow.tableName).where('salon_id', salon.id).orderBy('id', 'desc');
  return (await newest.limit(clients.length).pluck('id')).reverse();
}

/** `met` is everybody in the file. The caller holds the salon's lock. */
export async function storeClients(
  trx: Knex,
  salon: SalonRow,
  { added, updated, met }: Record<'added' | 'updated' | 'met', Person[]>,
  now: number,
): Promise<void> {
  const ids = await insertClients(trx, salon, added.map(detailsOf), now);
  for (const [at, person] of added.entries()) person.id = ids[at];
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
