import { addDays, type Day, HOUR_MS, instantAt, login } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Random } from '../../api/src/demo/random';
import { noteHeldTimes } from '../../api/src/platform/db/revision';
import { transact } from '../../api/src/platform/db/transaction';
import { PASSWORD, type Size, TODAY, usernameOf } from '../data/plan';
import { askFor, send } from './http';
import type { Load } from './load';

export interface Site {
  url: string;
  db: Knex;
  size: Size;
  random: Random;
}

export interface Measure {
  /** What picks it on the command line. */
  name: string;
  title: string;
  p95Limit?: number;
  /** For one request, with the database's. */
  cpuLimit?: number;
  /** How many times slower it may be with ten times the salons. */
  growthLimit?: number;
  /** How many times slower it may be when only other cities have grown, to 100,000 salons. */
  crowdLimit?: number;
  prepare: (site: Site) => Promise<Load>;
}

export function dayAt(offset: number): Day {
  return addDays(TODAY, offset);
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export async function inTurn<Item>(count: number, make: (index: number) => Promise<Item>): Promise<Item[]> {
  const items: Item[] = [];
  while (items.length < count) items.push(await make(items.length));
  return items;
}

export function bigCityIds({ salons, bigCityEvery }: Size): number[] {
  return times(salons / bigCityEvery, (index) => (index + 1) * bigCityEvery);
}

export async function cookieOf({ url }: Site, userId: number): Promise<string> {
  const body = { username: usernameOf(userId), password: PASSWORD };
  const { headers } = await send(
    new URL(url),
    askFor(login, { body }, ({ id }) => id === userId),
  );
  return (headers['set-cookie'] ?? []).map((cookie) => cookie.split(';')[0]).join('; ');
}

/** To the server this looks like a booking on that day by another process, though every free time stays as it is. */
export function touchSalon({ db }: Site, salonId: number, day: Day): Promise<void> {
  const noon = instantAt(day, 12 * 60);
  return transact(db, { salonId }, async (trx) =>
    noteHeldTimes(trx, [{ starts_at: noon, ends_at: noon + HOUR_MS }]),
  );
}
