// The caller of each of these holds the salon's lock.
import { type Day, dayOf, instantAt, MINUTE_MS, minuteOfDay, OFFER_MINUTES } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../platform/group-by';
import { quietSince } from '../../platform/outbox/quiet-hours';
import { onlineDay } from '../../schedule/day-plan';
import { type FreeTime, freeTimes } from '../../schedule/free-times';
import { holdsOf } from '../../schedule/holds';
import { type Quote, quoteOf, stepsFor } from '../../schedule/steps';
import { UserRow } from '../identity';
import { tellOfOffer } from '../notifications';
import { ClientRow, findSalon, menuOf, type SalonRow } from '../salon';
import {
  addHolds,
  assignmentsOf,
  type Diary,
  dropHolds,
  loadDiary,
  type VisitTouched,
  worksOf,
} from '../visits';
import { entriesInLine, type WaitlistRow } from './waitlist-row';

const OFFER_MS = OFFER_MINUTES * MINUTE_MS;
/** Somebody who lets this many run out no longer holds up those behind them. */
const MOST_MISSED = 3;

const NO_OFFER = { offer_starts_at: null, offer_expires_at: null };

export async function endEntry(trx: Knex, entry: WaitlistRow, status: WaitlistRow['status']): Promise<void> {
  if (entry.status === 'offered') await dropHolds(trx, { salon_id: entry.salon_id, offer_id: entry.id });
  await entry.$query(trx).patch({ status, ...NO_OFFER });
}

/** One day's line, with the diary as its offers leave it. */
class Line {
  readonly #trx: Knex;
  readonly #diary: Diary;
  readonly #quotes: Map<number, Quote>;
  readonly #now: number;

  constructor(trx: Knex, diary: Diary, quotes: Map<number, Quote>, now: number) {
    this.#trx = trx;
    this.#diary = diary;
    this.#quotes = quotes;
    this.#now = now;
  }

  #quotesOf({ service_ids }: WaitlistRow): Quote[] {
    return service_ids.flatMap((id) => this.#quotes.get(id) ?? []);
  }

  /** False once a service has left the menu, or the member the team. */
  canServe(entry: WaitlistRow): boolean {
    const hasMember = !entry.staff_id || this.#diary.members.some(({ id }) => id === entry.staff_id);
    return hasMember && this.#quotesOf(entry).length === entry.service_ids.length;
  }

  /** The entry's free times, as a booking made at `bookedAt` would find them. */
  #timesFor(entry: WaitlistRow, bookedAt: number): FreeTime[] {
    const steps = stepsFor(this.#quotesOf(entry), this.#diary.members, { staffId: entry.staff_id });
    const within = { start: entry.from_minute, end: entry.to_minute };
    return freeTimes(onlineDay(this.#diary, entry.day, bookedAt), steps, { within, most: Infinity });
  }

  async #hold(entry: WaitlistRow, { placements }: FreeTime): Promise<void> {
    const works = worksOf(this.#quotesOf(entry), assignmentsOf(placements, entry.day, this.#diary.members));
    const owner = { salon_id: entry.salon_id, offer_id: entry.id };
    await addHolds(this.#trx, owner, works);
    this.#diary.holds.push(...holdsOf(works).map((hold) => ({ ...hold, ...owner, appointment_id: null })));
  }

  async release(entry: WaitlistRow): Promise<void> {
    await dropHolds(this.#trx, { salon_id: entry.salon_id, offer_id: entry.id });
    this.#diary.holds = this.#diary.holds.filter(({ offer_id }) => offer_id !== entry.id);
  }

  /** An offer runs out, or is withdrawn when the salon has given its time away. A withdrawn one keeps its place. */
  async review(entry: WaitlistRow): Promise<void> {
    await this.release(entry);
    const times = this.#timesFor(entry, this.#now);
    if ((entry.offer_expires_at as number) <= this.#now) {
      const offers_missed = entry.offers_missed + 1;
      const passed = [...new Set([...entry.passed, ...times.map(({ start }) => start)])];
      const status = offers_missed < MOST_MISSED ? 'waiting' : 'ended';
      return void (await entry.$query(this.#trx).patch({ status, passed, offers_missed, ...NO_OFFER }));
    }
    const time = times.find(({ start }) => start === minuteOfDay(entry.offer_starts_at as number));
    if (time) await this.#hold(entry, time);
    else await entry.$query(this.#trx).patch({ status: 'waiting', ...NO_OFFER });
  }

  /** The time must give the salon its notice even if it is booked in the offer's last minute. */
  async offer(entry: WaitlistRow, salon: SalonRow): Promise<void> {
    const [trx, now] = [this.#trx, this.#now];
    const expires_at = now + OFFER_MS;
    const time = this.#timesFor(entry, expires_at).find(({ start }) => !entry.passed.includes(start));
    if (!time) return;
    const { customer_id, client_id } = entry;
    if (
      customer_id &&
      !(await UserRow.query(trx).findOne({ id: customer_id, closed_at: null, suspended_at: null }))
    )
      return endEntry(trx, entry, 'ended');

    const starts_at = instantAt(entry.day, time.start);
    await this.#hold(entry, time);
    await entry
      .$query(trx)
      .patch({ status: 'offered', offer_starts_at: starts_at, offer_expires_at: expires_at });
    const client = client_id ? await ClientRow.query(trx).findById(client_id) : undefined;
    const services = this.#quotesOf(entry).map(({ name }) => name);
    await tellOfOffer(trx, { salon, customer_id, client, services, starts_at, expires_at }, now);
  }
}

async function serveDay(
  trx: Knex,
  salon: SalonRow,
  day: Day,
  entries: WaitlistRow[],
  now: number,
): Promise<void> {
  const services = await menuOf(trx, salon.id).findByIds(entries.flatMap(({ service_ids }) => service_ids));
  const quotes = new Map(services.map((service) => [service.id, quoteOf(service)]));
  const line = new Line(trx, await loadDiary(trx, salon, { first: day, last: day }), quotes, now);
  for (const entry of entries) {
    if (day < dayOf(now) || !line.canServe(entry)) {
      await line.release(entry);
      await endEntry(trx, entry, 'ended');
    } else if (entry.status === 'offered') await line.review(entry);
  }
  if (quietSince(now)) return;
  for (const entry of entries) if (entry.status === 'waiting') await line.offer(entry, salon);
}

/** Brings a salon's line up to date, for one day or for all: ends what has run out, and offers what is free, first come first served. */
export async function offerFreeTimes(
  trx: Knex,
  { salonId, day, now }: { salonId: number; day?: Day; now: number },
): Promise<void> {
  const entries = await entriesInLine(trx).where({ salon_id: salonId, ...(day && { day }) });
  if (entries.length === 0) return;
  const salon = await findSalon(trx, salonId);
  for (const [date, own] of groupBy(entries, (entry) => entry.day))
    await serveDay(trx, salon, date, own, now);
}

/** The rest of a party or a repeat may be about to move into the time, so theirs is left to the worker. */
export async function offerFreedTime(trx: Knex, { visit, actor }: VisitTouched): Promise<void> {
  if (!visit.party_id && !visit.series_id)
    await offerFreeTimes(trx, { salonId: visit.salon_id, now: actor.now });
}

/** A visit ends its person's wait if it is what they were waiting for. One at another hour may be only a fallback. */
export async function takeUp(trx: Knex, { visit }: VisitTouched): Promise<void> {
  const { salon_id, customer_id, client_id, starts_at, items } = visit;
  const start = minuteOfDay(starts_at);
  const entries = await entriesInLine(trx)
    .where({ salon_id, day: dayOf(starts_at) })
    .where((whose) => whose.where({ client_id }).orWhere('customer_id', customer_id ?? 0));
  const served = entries.filter(
    ({ from_minute, to_minute, service_ids }) =>
      from_minute <= start &&
      start < to_minute &&
      items.some(({ service_id }) => service_ids.includes(service_id)),
  );
  for (const entry of served) await endEntry(trx, entry, 'booked');
}
