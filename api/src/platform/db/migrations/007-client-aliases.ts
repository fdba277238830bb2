import type { Knex } from 'knex';
import type { Backfill } from '../backfill';
import { insertMany } from '../insert-many';
import { alterTable, createTable, flag, record, reference } from './columns';

interface Client {
  id: number;
  created_at: number;
  user_id: number | null;
  name: string;
  name_key: string;
  phone: string | null;
  email: string | null;
}

/** An online visit, with its account as that is today. */
interface Booking {
  id: number;
  created_at: number;
  client_id: number;
  customer_id: number;
  client_name: string;
  for_name: string | null;
  email: string;
  email_verified_at: number | null;
}

function keyOf(name: string): string {
  const folded = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .toLowerCase();
  return [...folded].slice(0, 255).join('');
}

async function fillSearchKeys(trx: Knex, clients: Client[]): Promise<void> {
  const keys = trx.raw(
    `case id ${'when ? then ? '.repeat(clients.length)}end`,
    clients.flatMap(({ id, name_key }) => [id, name_key.replace(/[^\p{L}\p{M}\p{N}]|[\p{Lm}\u093C]/gu, '')]),
  );
  await trx('clients').update({ search_key: keys }).whereIn('id', idsOf(clients));
}

function idsOf(rows: { id: number }[]): number[] {
  return rows.map(({ id }) => id);
}

function bookingsOf(trx: Knex, clients: Client[]): Promise<Booking[]> {
  return trx('appointments as visit')
    .join('users', 'users.id', 'customer_id')
    .select('visit.id', 'visit.created_at', 'client_id', 'customer_id', 'client_name', 'for_name')
    .select('users.email', 'email_verified_at')
    .whereIn('client_id', idsOf(clients))
    .orderBy('visit.id');
}

/**
 * Whether a record's address was copied from the account whose booking made it. The account may have changed
 * its address since, so it counts as copied unless the account is known to have had another one then.
 */
async function isCopied(trx: Knex, email: string, first: Booking): Promise<boolean> {
  if (first.for_name) return false;
  if (email === first.email) return true;
  if (first.email_verified_at !== null && first.email_verified_at <= first.created_at) return false;
  const mail = await trx('outbox')
    .where({ appointment_id: first.id, user_id: first.customer_id, channel: 'email' })
    .orderBy('id')
    .first('recipient');
  return !mail || mail.recipient === email;
}

/** One for each account and name that has booked. The first one takes the address, if there is one to take. */
function aliasesOf(client: Client, bookings: Booking[], email: string | null): object[] {
  const aliases = new Map<string, object>();
  for (const { customer_id, client_name, created_at } of bookings) {
    const name_key = keyOf(client_name);
    const key = `${customer_id} ${name_key}`;
    if (aliases.has(key)) continue;
    aliases.set(key, {
      ...{ client_id: client.id, user_id: customer_id, name_key, phone: client.phone, created_at },
      email: aliases.size === 0 ? email : null,
      corrected: client_name !== client.name,
    });
  }
  return [...aliases.values()];
}

/** Takes the accounts' addresses off the records, and stops the news of desk bookings that is on its way to them. */
async function unaddress(trx: Knex, clientIds: number[]): Promise<void> {
  const misaddressed = await trx('outbox')
    .join('appointments', 'appointments.id', 'appointment_id')
    .join('clients', 'clients.id', 'client_id')
    .whereIn('client_id', clientIds)
    .whereNull('outbox.user_id')
    .whereIn('outbox.status', ['waiting', 'failed'])
    .where('recipient', trx.ref('clients.email'))
    .pluck('outbox.id');
  await trx('outbox').update({ status: 'withdrawn' }).whereIn('id', misaddressed);
  await trx('clients').update({ email: null }).whereIn('id', clientIds);
}

/** Moves what accounts typed out of the salons' records, and into aliases. */
async function separateAccounts(trx: Knex, clients: Client[]): Promise<void> {
  const bookings = await bookingsOf(trx, clients);
  const aliases: object[] = [];
  const madeBySalon: number[] = [];
  const copied: number[] = [];
  const confirmed: number[] = [];

  for (const client of clients) {
    const own = bookings.filter(({ client_id }) => client_id === client.id);
    // A booking that makes its client stores both with one time.
    const first = own[0]?.created_at === client.created_at ? own[0] : undefined;
    const hasCopy = first && client.email && (await isCopied(trx, client.email, first));
    if (!first) madeBySalon.push(client.id);
    else if (client.email) (hasCopy ? copied : confirmed).push(client.id);
    aliases.push(...aliasesOf(client, own, hasCopy ? client.email : null));
  }

  await insertMany(trx, 'client_aliases', aliases);
  await trx('clients').update({ user_id: null }).whereIn('id', madeBySalon);
  await trx('clients').update({ email_confirmed: true }).whereIn('id', confirmed);
  await unaddress(trx, copied);
}

export async function up(knex: Knex, backfill: Backfill): Promise<void> {
  await createTable(knex, 'client_aliases', (table) => {
    record(table);
    reference(table, 'client_id', 'clients').notNullable().index();
    reference(table, 'user_id', 'users');
    table.string('name_key').notNullable();
    table.string('phone', 20);
    table.string('email', 254);
    flag(table, 'corrected');
    table.index(['user_id', 'name_key']);
  });
  await alterTable(knex, 'clients', (table) => {
    table.string('search_key').notNullable().defaultTo('');
    table.boolean('email_confirmed').notNullable().defaultTo(false);
  });
  // Empty for as long as the receipt's visit has the name that the receipt was issued in.
  await alterTable(knex, 'receipts', (table) => table.string('client_name', 80));

  await backfill('clients', fillSearchKeys);
  await backfill('clients', separateAccounts, (query) => query.whereNotNull('user_id'));
}
