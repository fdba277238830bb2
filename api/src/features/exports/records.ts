// A salon's history and settings, as they are stored: a file for each table, joined to the others by their ids.
import { clockAt, dayOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type Columns, csvOf } from '../../platform/csv';
import { loadInTurns } from '../../platform/db/batches';

type Row = Record<string, string | number | null>;

// biome-ignore format: a list of words
const OWN = [
  'services', 'service_rates', 'products', 'packages', 'staff', 'time_off', 'salon_exceptions', 'tax_settings',
  'appointments', 'sales', 'sale_lines', 'credit_notes', 'payments', 'due_entries', 'day_closes', 'opening_counts',
  'client_packages', 'gift_cards', 'credit_entries', 'commission_entries', 'paid_months', 'reviews', 'invoices',
  'deposit_rules', 'deposits', 'deposit_payments', 'deposit_refunds', 'whatsapp_consents', 'salon_addresses',
  'rooms', 'parties', 'queue_entries', 'waitlist_entries',
];

/** Tables without a `salon_id`, with the table and column through which they are a salon's. */
const CHILDREN: Record<string, [parent: string, column: string]> = {
  appointment_items: ['appointments', 'appointment_id'],
  appointment_events: ['appointments', 'appointment_id'],
  stock_entries: ['products', 'product_id'],
  package_entries: ['client_packages', 'client_package_id'],
  package_shares: ['client_packages', 'client_package_id'],
  gift_card_entries: ['gift_cards', 'gift_card_id'],
};

export const RECORD_TABLES = ['salons', ...OWN, ...Object.keys(CHILDREN)];

/** Secrets, customers' accounts, and what is only worked out from other columns. */
const WITHHELD =
  /token|hash|_key$|^(uid|link_url)$|^(customer|user|holder|friend|actor)_id$|^(search|category)_text$|^(revision|seen_revision|recent_writes|edition)$/;

function rowsAt(db: Knex, table: string, salon_id: number): Knex.QueryBuilder {
  if (table === 'salons') return db(table).where('id', salon_id);
  if (table === 'reviews') return db(table).where({ salon_id, hidden_at: null });
  const [parent, column] = CHILDREN[table] ?? [];
  return parent && column
    ? db(table).whereIn(column, db(parent).select('id').where({ salon_id }))
    : db(table).where({ salon_id });
}

export async function recordsCsv(db: Knex, table: string, salonId: number): Promise<Buffer> {
  const stored = Object.keys(await db(table).columnInfo());
  const names = stored
    .filter((name) => !WITHHELD.test(name))
    .sort((a, b) => Number(b === 'id') - Number(a === 'id'));
  const columns: Columns<Row> = {};
  for (const name of names) {
    const isInstant = /_(at|until)$/.test(name);
    columns[name] = ({ [name]: value = null }) =>
      isInstant && typeof value === 'number' ? `${dayOf(value)} ${clockAt(value)}` : value;
  }
  const rows = rowsAt(db, table, salonId);
  if (!stored.includes('id')) return csvOf([await rows.select(names)], columns);
  const load = (ids: number[]): PromiseLike<Row[]> =>
    db(table).select(names).whereIn('id', ids).orderBy('id');
  return csvOf(loadInTurns(rows.orderBy('id'), load), columns);
}

/** Whom the records' `_by` columns name, as far as they still have a login here. */
export async function loginsCsv(db: Knex, salon_id: number): Promise<Buffer> {
  const logins: { id: number; name: string; role: string }[] = await db('memberships')
    .join('users', 'users.id', 'memberships.user_id')
    .select('users.id', 'users.name', 'memberships.role')
    .where({ salon_id })
    .orderBy('users.id');
  return csvOf([logins], { id: ({ id }) => id, name: ({ name }) => name, role: ({ role }) => role });
}
