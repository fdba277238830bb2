// The ways in which a remote's record changes. Each edits the record that it is given.
import {
  type BuildOrigin,
  DAY_MS,
  type ReleaseRegistry,
  type RemoteRecord,
  stateOfVersion,
} from '@nikhaar/contract';

export const PREVIEW_DAYS = 7;
const RELEASES_REMEMBERED = 200;

export function recordIn({ remotes }: ReleaseRegistry, name: string): RemoteRecord {
  remotes[name] ??= { previews: [], earlier: [], versions: [], released: [] };
  return remotes[name];
}

/** The versions that somebody can be given now. */
export function inService(remote: RemoteRecord, now: number): string[] {
  return remote.versions
    .map(({ version }) => version)
    .filter((version) => stateOfVersion(remote, version, now) !== 'stored');
}

export function addVersion(
  remote: RemoteRecord,
  { version, origin }: { version: string; origin?: BuildOrigin },
  now: number,
): void {
  if (!remote.versions.some((stored) => stored.version === version))
    remote.versions.unshift({ version, storedAt: now, isPublic: false, origin });
}

export function explain(remote: RemoteRecord, version: string, note: string): void {
  for (const stored of remote.versions) if (stored.version === version) stored.note = note;
}

/** Notes that a command has decided about a version, so that no starting server does. */
export function pin(remote: RemoteRecord, version: string): void {
  remote.released = [...new Set([version, ...remote.released])].slice(0, RELEASES_REMEMBERED);
}

/** Lets the next deploy replace this version. */
export function unpin(remote: RemoteRecord, version: string): void {
  remote.released = remote.released.filter((other) => other !== version);
}

/** Makes a change, and notes which versions it showed to visitors and which it took from them. */
function tracking(remote: RemoteRecord, now: number, change: () => void): void {
  const statesBefore = new Map(
    remote.versions.map(({ version }) => [version, stateOfVersion(remote, version, now)]),
  );
  change();
  remote.previews = remote.previews.filter(({ expiresAt }) => expiresAt > now);
  for (const stored of remote.versions) {
    const state = stateOfVersion(remote, stored.version, now);
    if (state === 'live' || state === 'canary') stored.isPublic = true;
    if (state === 'stored' && statesBefore.get(stored.version) !== 'stored') stored.replacedAt = now;
    // A note is about the state that the version is in.
    if (state !== statesBefore.get(stored.version)) stored.note = undefined;
  }
}

/** Gives a version to everybody, which ends any canary. A rollback does not return to what was rolled back. */
export function goLive(remote: RemoteRecord, version: string, now: number, isRollback = false): void {
  tracking(remote, now, () => {
    const earlier = isRollback
      ? remote.earlier.slice(remote.earlier.indexOf(version) + 1)
      : [remote.live ?? [], remote.earlier].flat();
    remote.earlier = earlier.filter((other) => other !== version);
    remote.live = version;
    remote.isRetired = undefined;
    remote.displaced = undefined;
    remote.canary = undefined;
    remote.previews = remote.previews.filter((link) => link.version !== version);
  });
}

/** Takes every version from its visitors. A rollback brings the live one back. */
export function takeOffSite(remote: RemoteRecord, now: number): void {
  const { live } = remote;
  tracking(remote, now, () => {
    remote.earlier = [live ?? [], remote.earlier].flat();
    Object.assign(remote, { live: undefined, canary: undefined, previews: [], isRetired: true });
  });
  if (live) explain(remote, live, 'It was live until the remote was retired.');
}

export function startCanary(
  remote: RemoteRecord,
  canary: NonNullable<RemoteRecord['canary']>,
  now: number,
): void {
  tracking(remote, now, () => {
    remote.canary = canary;
  });
}

export function addPreview(remote: RemoteRecord, version: string, tokenHash: string, now: number): void {
  tracking(remote, now, () =>
    remote.previews.push({ version, tokenHash, expiresAt: now + PREVIEW_DAYS * DAY_MS }),
  );
}

export function unstage(remote: RemoteRecord, version: string, now: number): void {
  tracking(remote, now, () => {
    if (remote.canary?.version === version) remote.canary = undefined;
    remote.previews = remote.previews.filter((link) => link.version !== version);
  });
}

/** Ends a canary or a preview. After a canary, a deploy may bring the same fault, so what is live now stays. */
export function takeBack(remote: RemoteRecord, version: string, now: number): void {
  if (remote.canary?.version === version) {
    if (remote.live) pin(remote, remote.live);
    else remote.isRetired = true;
  }
  unstage(remote, version, now);
}

export interface Keep {
  /** How many steps of rollback stay possible. */
  rollbacks: number;
  /** How long a replaced version stays, for the tabs that are still open on it. */
  days: number;
}

/** Forgets the versions that nobody needs any more. */
export function dropUnneeded(remote: RemoteRecord, keep: Keep, now: number): void {
  const needed = [...inService(remote, now), ...remote.earlier.slice(0, keep.rollbacks), remote.displaced];
  remote.versions = remote.versions.filter(
    ({ version, storedAt, replacedAt = storedAt }) =>
      needed.includes(version) || now - replacedAt < keep.days * DAY_MS,
  );
  remote.earlier = remote.earlier.filter((version) =>
    remote.versions.some((kept) => kept.version === version),
  );
  remote.previews = remote.previews.filter(({ expiresAt }) => expiresAt > now);
}
