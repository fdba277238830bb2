import { createHmac, randomUUID } from 'node:crypto';
import { SIGHTING_PATH, type Watch } from '@nikhaar/contract';
import type { Context, Middleware } from 'koa';
import { LRUCache } from 'lru-cache';
import type { VersionName } from '../builds/stored-versions';
import type { Snapshots } from '../serving/follow-registry';
import type { Store } from '../store';
import { type Failure, saveTallies, type Tallies } from './tallies';
import { activeWatch, holderOf } from './tickets';

/** For one version, step and server. Past this a network's visitors are left out, so that it cannot water errors down. */
const VISITORS_PER_NETWORK = 200;
const MOST_FAILURES = 1000;
const MOST_REMEMBERED = 200_000;
const SAVE_AFTER_MS = 500;
/** A browser's word for the page is printed by the watch, so it must look like a route. */
const PAGE = /^[\w/:?*-]{0,80}$/;

/** A visitor opened a version's page, and perhaps met an error there. */
export interface Sighting extends VersionName {
  ticket?: string;
  failure?: Pick<Failure, 'side' | 'page'>;
}

export interface Sightings {
  /** Counts it if the remote is being watched and the ticket is good. It never throws. */
  note: (ctx: Context, sighting: Sighting) => Promise<void>;
  /** Takes the sightings that pages send. */
  middleware: Middleware;
}

interface Counts {
  watch: Watch;
  tallies: Tallies;
  saving?: Promise<void>;
  isChanged?: boolean;
}

interface Options {
  /** Whom an address is counted against. */
  networkOf: (ip: string) => string;
  onError: (error: unknown) => void;
}

/** Counts, for each watched remote, the visitors of its two versions and those who met an error. */
export function countSightings(
  store: Store,
  snapshots: Snapshots,
  { networkOf, onError }: Options,
): Sightings {
  const server = randomUUID();
  const watched = new Map<string, Counts>();
  const seen = new LRUCache<string, number>({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });

  async function keepSaving(name: string, counts: Counts): Promise<void> {
    while (counts.isChanged) {
      await new Promise((resolve) => setTimeout(resolve, SAVE_AFTER_MS).unref());
      counts.isChanged = false;
      await saveTallies(store, name, counts.watch, server, counts.tallies).catch(onError);
    }
    counts.saving = undefined;
  }

  /** Gives whether anything changed. */
  function count(
    { watch, tallies }: Counts,
    { version, failure }: Sighting,
    visitor: string,
    network: string,
  ): boolean {
    const scoped = (key: string): string => `${watch.id} ${version} ${key}`;
    tallies[version] ??= { visitors: 0, networks: 0, claims: 0, failures: [] };
    const tally = tallies[version];

    const isNew = !seen.get(scoped(visitor));
    if (isNew) {
      const neighbours = seen.get(scoped(`from ${network}`)) ?? 0;
      if (neighbours >= VISITORS_PER_NETWORK) return false;
      seen.set(scoped(`from ${network}`), neighbours + 1).set(scoped(visitor), 1);
      tally.visitors++;
      if (neighbours === 0) tally.networks++;
    }
    const isClaim = failure?.side === 'browser' && !seen.has(scoped(`claimed ${visitor}`));
    if (isClaim) {
      seen.set(scoped(`claimed ${visitor}`), 1);
      tally.claims++;
    }
    // Anybody can fetch a page and claim that it failed, so a browser's word counts once for a whole network.
    const keys = failure?.side === 'browser' ? [visitor, network] : [visitor];
    const isKnown = keys.some((key) => seen.has(scoped(`failed ${key}`)));
    if (!failure || isKnown || tally.failures.length >= MOST_FAILURES) return isNew || isClaim;
    for (const key of keys) seen.set(scoped(`failed ${key}`), 1);
    tally.failures.push({ ...failure, visitor, network });
    return true;
  }

  async function note(ctx: Context, sighting: Sighting): Promise<void> {
    const { name, ticket } = sighting;
    if (!ticket) return;
    const { remotes } = (await snapshots.recent()).registry;
    const remote = Object.hasOwn(remotes, name) ? remotes[name] : undefined;
    const watch = remote && activeWatch(remote);
    const visitor = watch && holderOf(watch, sighting, ticket);
    if (!watch || !visitor) return;

    const known = watched.get(name);
    const counts = known?.watch.id === watch.id ? known : { watch, tallies: {} };
    watched.set(name, counts);
    const network = createHmac('sha256', watch.secret)
      .update(networkOf(ctx.ip))
      .digest('base64url')
      .slice(0, 12);
    if (!count(counts, sighting, visitor, network)) return;
    counts.isChanged = true;
    counts.saving ??= keepSaving(name, counts);
  }

  return {
    note: (ctx, sighting) => note(ctx, sighting).catch(onError),
    async middleware(ctx, next): Promise<void> {
      if (ctx.method !== 'POST' || ctx.path !== SIGHTING_PATH) return next();
      const {
        name = '',
        version = '',
        ticket,
        failed,
      } = Object.fromEntries(new URLSearchParams(ctx.querystring));
      const failure =
        failed === undefined
          ? undefined
          : { side: 'browser' as const, page: PAGE.test(failed) ? failed : '' };
      await note(ctx, { name, version, ticket, failure });
      // A page can do nothing with a refusal.
      ctx.status = 204;
    },
  };
}
