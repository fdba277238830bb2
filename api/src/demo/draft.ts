import type { Knex } from 'knex';
import type { Random } from './random';

// In an order in which every row's references already exist.
const TABLES = [
  'users',
  'salons',
  'memberships',
  'salon_exceptions',
  'rooms',
  'services',
  'staff',
  'stylist_logins',
  'time_off',
  'favourites',
  'clients',
  'client_aliases',
  'client_notes',
  'client_messages',
  'packages',
  'appointments',
  'appointment_items',
  'appointment_events',
  'holds',
  'reviews',
  'products',
  'sales',
  'sale_lines',
  'commission_entries',
  'payments',
  'due_entries',
  'stock_entries',
  'salons_to_total',
] as const;
type Table = (typeof TABLES)[number];

// SQLite takes at most 500 rows in the kind of insert that Knex writes.
const BATCH_ROWS = 250;

/** The demo's rows, built in memory because inserting them one by one would take many seconds. */
export interface Draft {
  now: number;
  random: Random;
  rows: Record<Table, object[]>;
}

export function createDraft(now: number, random: Random): Draft {
  const rows = Object.fromEntries(TABLES.map((table): [Table, object[]] => [table, []]));
  return { now, random, rows: rows as Draft['rows'] };
}

/** The database is empty, so a row's place in its table can be its id. */
export function nextId(draft: Draft, table: Table): number {
  return draft.rows[table].length + 1;
}

export function addRow<Row extends object>(draft: Draft, table: Table, row: Row): Row & { id: number } {
  const added = { id: nextId(draft, table), ...row };
  draft.rows[table].push(added);
  return added;
}

function columnsOf(row: object): Record<string, unknown> {
  const stored = (value: unknown): unknown =>
    value && typeof value === 'object' ? JSON.stringify(value) : value;
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [name, stored(value)]));
}

export async function storeDraft(trx: Knex, { rows }: Draft): Promise<void> {
  for (const table of TABLES) {
    for (let start = 0; start < rows[table].length; start += BATCH_ROWS) {
      await trx(table).insert(rows[table].slice(start, start + BATCH_ROWS).map(columnsOf));
    }
  }
}
