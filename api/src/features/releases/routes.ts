import {
  type BuildOrigin,
  isoOf,
  listPageErrors,
  listReleases,
  type ReleasedVersion,
  type RemoteRecord,
  reportPageError,
  stateOfVersion,
} from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { limitByAddress } from '../../platform/throttle/limits';
import { PageErrorRow } from './page-error-row';
import { knownVersions, readRegistry } from './read-registry';
import { readableStacks } from './readable-stacks';
import { forgetOtherVersions, recordError } from './record-error';

function shareOf({ live, canary }: RemoteRecord, version: string): number {
  if (version === canary?.version) return canary.percent;
  return version === live ? 100 - (canary?.percent ?? 0) : 0;
}

function presentOrigin(origin: BuildOrigin | undefined): ReleasedVersion['origin'] {
  if (!origin) return null;
  const { commit, author, committedAt, hasChanges } = origin;
  return { commit, author, committed_at: isoOf(committedAt), has_changes: hasChanges };
}

export const releaseRoutes: Route[] = [
  handle(reportPageError, async (scope) => {
    const { db, store, body, now } = scope;
    await limitByAddress(scope, 'pageError');
    const known = knownVersions(await readRegistry(store));
    // A tab may outlive its version, and can do nothing with a refusal.
    if (!known.some(([name, version]) => name === body.remote && version === body.version)) return;
    await recordError(db, body, now);
    await forgetOtherVersions(db, known);
  }),

  handle(listReleases, async ({ db, store, now }) => {
    const [{ shell, remotes }, rows] = await Promise.all([
      readRegistry(store),
      PageErrorRow.query(db).select('remote', 'version', 'side', 'count'),
    ]);
    function errorsOf(
      name: string,
      version: string,
    ): Pick<ReleasedVersion, 'browser_errors' | 'server_errors'> {
      const own = rows.filter((row) => row.remote === name && row.version === version);
      const total = (side: string): number =>
        own.reduce((sum, row) => sum + (row.side === side ? row.count : 0), 0);
      return { browser_errors: total('browser'), server_errors: total('server') };
    }

    const released = Object.entries(remotes)
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([name, remote]) => ({
        name,
        versions: remote.versions.map(({ version, storedAt, origin, note = null }) => ({
          version,
          state: stateOfVersion(remote, version, now),
          percent: shareOf(remote, version),
          stored_at: isoOf(storedAt),
          origin: presentOrigin(origin),
          note,
          ...errorsOf(name, version),
        })),
      }));
    if (!shell) return released;
    const { version } = shell;
    const live: ReleasedVersion = {
      version,
      state: 'live',
      percent: 100,
      stored_at: null,
      origin: presentOrigin(shell.origin),
      note: null,
      ...errorsOf('shell', version),
    };
    return [...released, { name: 'shell', versions: [live] }];
  }),

  handle(listPageErrors, async ({ db, store, query }) => {
    const rows = await PageErrorRow.query(db).where(query).orderBy('count', 'desc').orderBy('id');
    const stacks = await readableStacks(
      store,
      rows.map(({ stack }) => stack),
    );
    return rows.map((row, index) => ({
      ...row,
      stack: stacks[index] ?? '',
      last_seen_at: isoOf(row.last_seen_at),
    }));
  }),
];
