import {
  addDays,
  birthdayIn,
  type ClientFilters,
  type ClientSort,
  type Day,
  daysFrom,
  instantAt,
  OPEN_STATUSES,
} from '@nikhaar/contract';
import type { QueryBuilder } from 'objection';
import { ClientRow } from '../../salon';
import { cameBack } from './came-back';
import { type Book, MEASURES, type MeasureName } from './measures';

/** A query for clients' ids, which joins a measure the first time that it is asked for. */
interface Choice extends Book {
  clients: QueryBuilder<ClientRow>;
  measure: (name: MeasureName) => string;
}

function startChoice(book: Book): Choice {
  const clients = ClientRow.query(book.db).select('clients.id').where('clients.salon_id', book.salonId);
  const joined = new Set<MeasureName>();
  function measure(name: MeasureName): string {
    const { parts, sql } = MEASURES[name](book);
    for (const [alias, part] of joined.has(name) ? [] : Object.entries(parts)) {
      clients.joinRaw('left join ? as ?? on ??.client_id = clients.id', [part, alias, alias]);
    }
    joined.add(name);
    return sql;
  }
  return { ...book, clients, measure };
}

/** The `MM-DD` birthdays that are kept from today until some days on. */
function birthdaysWithin(today: Day, days: number): string[] {
  return daysFrom(today, addDays(today, days)).flatMap((day) =>
    birthdayIn(Number(day.slice(0, 4)), '02-29') === day ? [day.slice(5), '02-29'] : day.slice(5),
  );
}

function filter({ db, salonId, today, clients, measure }: Choice, filters: ClientFilters): void {
  const { not_seen_for, booked, min_spend, min_due, birthday_within, expiring_within } = filters;
  if (not_seen_for) clients.whereRaw(`${measure('lastSeen')} <= ?`, [addDays(today, -not_seen_for)]);
  if (booked) {
    const coming = db('appointments')
      .select('client_id')
      .where('salon_id', salonId)
      .whereIn('status', OPEN_STATUSES)
      .where('starts_at', '>=', instantAt(today));
    clients[booked === 'yes' ? 'whereIn' : 'whereNotIn']('clients.id', coming);
  }
  if (min_spend) clients.whereRaw(`${measure('spend')} >= ?`, [min_spend]);
  if (min_due) clients.whereRaw(`${measure('due')} >= ?`, [min_due]);
  if (birthday_within !== undefined) clients.whereIn('birthday', birthdaysWithin(today, birthday_within));
  if (expiring_within !== undefined) {
    clients.whereRaw(`${measure('nextExpiry')} <= ?`, [addDays(today, expiring_within)]);
  }
}

function filterByMessages({ db, today, clients, measure }: Choice, filters: ClientFilters): void {
  const { messaged_within, not_messaged_for, came_back } = filters;
  const startOf = (daysAgo: number): number => instantAt(addDays(today, -daysAgo));
  if (messaged_within !== undefined) {
    clients.whereRaw(`${measure('lastMessaged')} >= ?`, [startOf(messaged_within)]);
  }
  if (not_messaged_for) {
    clients.whereRaw(`coalesce(${measure('lastMessaged')}, 0) < ?`, [startOf(not_messaged_for - 1)]);
  }
  if (came_back) {
    const messagedAt = measure('lastMessaged');
    clients
      .whereNotNull(messagedAt)
      .whereRaw(came_back === 'yes' ? '? is not null' : '? is null', [
        cameBack(db, 'clients.id', messagedAt),
      ]);
  }
}

// Both databases put nulls first, so an ascending order has to send them to the end.
const ascending = (sql: string): string => `${sql} is null, ${sql}`;

const ORDERS: Record<Exclude<ClientSort, 'name'>, (choice: Choice) => [sql: string, bindings?: string[]]> = {
  last_visit: ({ measure }) => [`${measure('lastSeen')} desc`],
  longest_away: ({ measure }) => [ascending(measure('lastSeen'))],
  spend: ({ measure }) => [`${measure('spend')} desc`],
  due: ({ measure }) => [`${measure('due')} desc`],
  birthday: ({ today }) => ['birthday is null, birthday < ?, birthday', [today.slice(5)]],
  expiring: ({ measure }) => [ascending(measure('nextExpiry'))],
  messaged: ({ measure }) => [`${measure('lastMessaged')} desc`],
};

/** The ids of a salon's clients who pass the filters. The caller orders those whom `sort` leaves level. */
export function chooseClients(
  book: Book,
  filters: ClientFilters,
  sort: ClientSort = 'name',
): QueryBuilder<ClientRow> {
  const choice = startChoice(book);
  filter(choice, filters);
  filterByMessages(choice, filters);
  if (sort !== 'name') choice.clients.orderByRaw(...ORDERS[sort](choice));
  return choice.clients;
}
