// What the list filters and sorts by. Each measure is added up once for the whole salon, and joined to its clients.
import type { Day } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { dayIn, latestOf } from '../../../platform/db/dialect';
import { counterLines } from '../../salon';

export interface Book {
  db: Knex;
  salonId: number;
  today: Day;
}

export interface Measure {
  /** Each gives one `value` for a `client_id`. */
  parts: Record<string, Knex.QueryBuilder>;
  /** The client's figure, from those parts. */
  sql: string;
}

function byClient({ db, salonId }: Book, table: string): Knex.QueryBuilder {
  return db(table).where('salon_id', salonId).select('client_id').groupBy('client_id');
}

function completedVisits(book: Book): Knex.QueryBuilder {
  return byClient(book, 'appointments').where('status', 'completed');
}

function counterSales({ db, salonId }: Book): Knex.QueryBuilder {
  return counterLines(db)
    .where('line.salon_id', salonId)
    .select('sales.client_id')
    .groupBy('sales.client_id');
}

/** The same day as a client's `last_seen_on`. */
function lastSeen(book: Book): Measure {
  return {
    parts: {
      visited: completedVisits(book).max({ value: 'starts_at' }),
      billed: counterSales(book).whereNull('voided_at').max({ value: 'work_day' }),
    },
    sql: latestOf(book.db, [dayIn(book.db, 'visited.value'), 'billed.value', 'visited_before_on']),
  };
}

/** The same amount as a client's `spend`. */
function spend(book: Book): Measure {
  return {
    parts: {
      on_visits: completedVisits(book).sum({ value: 'billed' }),
      at_counter: counterSales(book).sum({ value: 'line.total' }),
    },
    sql: 'coalesce(on_visits.value, 0) + coalesce(at_counter.value, 0)',
  };
}

function due(book: Book): Measure {
  return {
    parts: { owed: byClient(book, 'due_entries').sum({ value: 'amount' }) },
    sql: 'coalesce(owed.value, 0)',
  };
}

/** The packages that can still be used, and have a last day. */
export function endingPackages({ db, salonId, today }: Book): Knex.QueryBuilder {
  return db('client_packages')
    .where('salon_id', salonId)
    .where('remaining', '>', 0)
    .where('expires_on', '>=', today);
}

function nextExpiry(book: Book): Measure {
  return {
    parts: {
      ending: endingPackages(book).select('client_id').groupBy('client_id').min({ value: 'expires_on' }),
    },
    sql: 'ending.value',
  };
}

function lastMessaged(book: Book): Measure {
  return {
    parts: { messaged: byClient(book, 'client_messages').max({ value: 'created_at' }) },
    sql: 'messaged.value',
  };
}

export const MEASURES = { lastSeen, spend, due, nextExpiry, lastMessaged };
export type MeasureName = keyof typeof MEASURES;
