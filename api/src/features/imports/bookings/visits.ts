import {
  DAY_MINUTES,
  type ImportError,
  MAX_VISIT_SERVICES,
  MINUTE_MS,
  spread,
  sumOf,
} from '@nikhaar/contract';
import { durationOf } from '../../../schedule/free-times';
import { type Quote, quoteOf } from '../../../schedule/steps';
import type { ServiceRow } from '../../salon';
import { endOf } from '../../visits';
import type { Holder } from '../moving-in/holders';
import type { Names } from '../moving-in/names';
import { lineError, type TimedLine } from './start-times';

/** One service of a planned visit. Its member is null for whoever is free, until the visit has been placed. */
export interface Item {
  line: TimedLine;
  quote: Quote;
  staff_id: number | null;
}

export interface PlannedVisit {
  holder: Holder;
  starts_at: number;
  items: [Item, ...Item[]];
}

/** A line's price and length hold, and are shared among its services as the menu's are. */
function quotesOf({ price, price_from, duration }: TimedLine, services: ServiceRow[]): Quote[] {
  const listed = services.map((service) => service.price);
  const prices = price === null ? listed : spread(price, sumOf(listed) > 0 ? listed : listed.map(() => 1));
  const lengths = services.map((service) => service.duration);
  // Each keeps a minute, however short the whole is.
  const shares = duration
    ? spread(
        Math.max(0, duration - services.length),
        lengths.map((each) => each - 1),
      )
    : [];
  return services.map((service, at) => ({
    ...quoteOf(service),
    price: prices[at] ?? 0,
    price_from: price_from || (price === null && service.price_from),
    duration: duration ? 1 + (shares[at] ?? 0) : service.duration,
  }));
}

/** A line's services with their members. There are none while one of its names is unknown. */
export function itemsOf(line: TimedLine, names: Names): Item[] | ImportError {
  const services = names.services(line.service, line.line, line);
  const members = names.members(line.staff, line.line, services?.length);
  if (!services || !members) return [];
  if (services.length > MAX_VISIT_SERVICES)
    return lineError(
      line,
      'service',
      line.service,
      `A booking can have at most ${MAX_VISIT_SERVICES} services`,
    );
  if (members.length > 1 && members.length !== services.length)
    return lineError(
      line,
      'staff',
      line.staff,
      'Name one member for the booking, or one for each service in turn',
    );
  const quotes = quotesOf(line, services);
  if (durationOf(quotes) > DAY_MINUTES)
    return lineError(line, 'duration', '', 'A booking can be at most 24 hours long. Give its duration');
  return quotes.map((quote, at) => ({ line, quote, staff_id: members[members.length > 1 ? at : 0] ?? null }));
}

export const quotesIn = (items: readonly Item[]): Quote[] => items.map(({ quote }) => quote);

/** A visit's services follow one another, so a line belongs to it if it starts at its end, or repeats its start. */
function continues(visit: PlannedVisit, items: [Item, ...Item[]]): boolean {
  const [[first], [{ line, staff_id }]] = [visit.items, items];
  const together = quotesIn([...visit.items, ...items]);
  if (line.reference !== first.line.reference) return false;
  if (together.length > MAX_VISIT_SERVICES || durationOf(together) > DAY_MINUTES) return false;
  if (line.starts_at === endOf(visit.starts_at, quotesIn(visit.items))) return true;
  // Two members at one time are working side by side, unless the file says that it is one booking.
  return line.starts_at === visit.starts_at && (line.reference !== null || staff_id === first.staff_id);
}

/** Joins each client's lines into visits, the earliest first. */
export function joinVisits(lines: PlannedVisit[]): PlannedVisit[] {
  const visits: PlannedVisit[] = [];
  const open = new Map<Holder, PlannedVisit[]>();
  for (const { holder, starts_at, items } of lines.toSorted((a, b) => a.starts_at - b.starts_at)) {
    const recent = (open.get(holder) ?? [])
      .filter((each) => starts_at - each.starts_at < DAY_MINUTES * MINUTE_MS)
      .slice(-10);
    const earlier = recent.find((each) => continues(each, items));
    if (earlier) {
      earlier.items.push(...items);
      continue;
    }
    const visit: PlannedVisit = { holder, starts_at, items: [...items] };
    visits.push(visit);
    open.set(holder, [...recent, visit]);
  }
  return visits;
}
