import { randomInt } from 'node:crypto';
import { DAY_MS, type RemoteRecord } from '@nikhaar/contract';
import type { Context } from 'koa';
import { folderOf } from '../builds/stored-versions';
import type { Release } from '../release';
import { activeWatch, ticketFor, visitorOf } from '../watch/tickets';
import type { Snapshot } from './follow-registry';
import { afterHandOvers } from './hand-over';
import { previewsHeld } from './preview';
import { setCookie } from './set-cookie';

const COOKIE = 'nikhaar_group';
const GROUPS = 100;
const GROUP_LASTS_MS = 30 * DAY_MS;

export interface Delivery {
  /** Where browsers fetch released remotes from, when not from the site. It has no slash at its end. */
  cdnUrl?: string;
  /** Whether visitors use HTTPS. */
  isSecure?: boolean;
}

/** One of a hundred groups, which is too few to tell visitors apart. */
function groupOf(ctx: Context, isSecure: boolean): number {
  const held = ctx.cookies.get(COOKIE) ?? '';
  if (/^\d\d?$/.test(held)) return Number(held);
  const group = randomInt(GROUPS);
  setCookie(ctx, COOKIE, String(group), GROUP_LASTS_MS, isSecure);
  return group;
}

/** Each version starts at another group, so the same people are not always first. Widening loses nobody. */
function versionFor({ live, canary }: RemoteRecord, group: number): string | undefined {
  const isIn = canary && (group + Number.parseInt(canary.version, 16)) % GROUPS < canary.percent;
  return isIn ? canary.version : live;
}

export function liveReleases({ registry, releases }: Snapshot): Release[] {
  return afterHandOvers(
    [...releases.values()].filter(({ name, version }) => registry.remotes[name]?.live === version),
  );
}

/** The version of each remote that this visitor gets: a preview that they hold, a canary, or the live one. */
export function releasesFor(
  ctx: Context,
  { registry, releases }: Snapshot,
  { cdnUrl = '', isSecure = false }: Delivery,
): Release[] {
  const remotes = Object.entries(registry.remotes);
  const group = remotes.some(([, { canary }]) => canary) ? groupOf(ctx, isSecure) : 0;
  const visitor = remotes.some(([, remote]) => activeWatch(remote)) ? visitorOf(ctx, isSecure) : '';
  const previews = previewsHeld(ctx, registry);

  const chosen = remotes.flatMap(([name, remote]): Release | [] => {
    const preview = previews.find((held) => held.name === name);
    const version = preview?.version ?? versionFor(remote, group);
    const release = version && releases.get(folderOf({ name, version }));
    if (!release) return [];
    // A preview's files need the visitor's cookie, so they never come through the CDN.
    if (preview) return { ...release, isPreview: true };
    const watch = activeWatch(remote);
    return { ...release, base: cdnUrl + release.base, ticket: watch && ticketFor(watch, release, visitor) };
  });
  return afterHandOvers(chosen);
}
