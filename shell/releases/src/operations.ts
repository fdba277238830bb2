import { type ReleaseRegistry, type RemoteRecord, stateOfVersion } from '@nikhaar/contract';
import { readBuild } from './builds/build-folder';
import { buildProblems, renderPublicPages } from './builds/check-build';
import { fitProblems } from './builds/check-fit';
import { storeBuild, storedManifest, type VersionName } from './builds/stored-versions';
import type { Host } from './host';
import { changeRegistry, readRegistry } from './registry-file';
import { builtRelease, storedRelease } from './release';
import { newPreviewLink } from './serving/preview';
import { ReleaseError, type Store } from './store';
import {
  addPreview,
  addVersion,
  goLive,
  inService,
  noteReleased,
  recordIn,
  startCanary,
  unstage,
} from './transitions';

/** Who gets a version. With neither field, everybody. */
export interface Audience {
  percent?: number;
  preview?: boolean;
}

export interface Outcome extends VersionName {
  /** The version that was live until now. */
  before: string | undefined;
  /** The path and query of a new preview link. Only its hash is stored. */
  previewLink?: string;
  /** The staged version that this ended. */
  withdrawn?: string;
}

function refuse({ name, version }: VersionName, problems: string[]): void {
  if (problems.length === 0) return;
  const lines = problems.map((problem) => `\n  - ${problem}`).join('');
  throw new ReleaseError(`${name} ${version} was refused, and nothing has changed:${lines}`);
}

export function knownRemote({ remotes }: ReleaseRegistry, name: string): RemoteRecord {
  const remote = Object.hasOwn(remotes, name) ? remotes[name] : undefined;
  if (remote) return remote;
  const known = Object.keys(remotes).join(', ') || 'none yet';
  throw new ReleaseError(`No remote is named ${name}. The registry has: ${known}.`);
}

function serve(remote: RemoteRecord, { name, version }: VersionName, to: Audience, now: number): Outcome {
  const { live: before, canary } = remote;
  const percent = to.percent ?? 100;
  if (version === before && (to.preview || percent < 100))
    throw new ReleaseError(`${name} ${version} is already live for everybody.`);

  noteReleased(remote, version);
  if (to.preview) {
    const { link, tokenHash } = newPreviewLink();
    addPreview(remote, version, tokenHash, now);
    return { name, version, before, previewLink: link };
  }
  if (percent < 100) startCanary(remote, version, percent, now);
  else goLive(remote, version, now);
  return { name, version, before, withdrawn: canary?.version === version ? undefined : canary?.version };
}

/** Checks a built folder, stores it and gives it to its audience. `api` gives the address to render against. */
export async function releaseBuild(
  host: Host,
  store: Store,
  folder: string,
  { api, ...audience }: Audience & { api: () => Promise<string> },
  now: number,
): Promise<Outcome & { rendered: number }> {
  const build = await readBuild(folder);
  const release = builtRelease(build);
  refuse(build, await buildProblems(build, release));
  refuse(build, await fitProblems(host, store, await readRegistry(store), build, release, now));
  const { rendered, problems } = await renderPublicPages(host, release, api);
  refuse(build, problems);

  return changeRegistry(store, async (registry) => {
    // Another release may have taken a prefix while the pages were rendering.
    refuse(build, await fitProblems(host, store, registry, build, release, now));
    const remote = recordIn(registry, build.name);
    addVersion(remote, build.version, now);
    const outcome = serve(remote, build, audience, now);
    await storeBuild(store, build);
    return { ...outcome, rendered };
  });
}

/** The shell and the other remotes may have changed since a version was stored. */
async function checkStored(
  host: Host,
  store: Store,
  registry: ReleaseRegistry,
  stored: VersionName,
  now: number,
): Promise<void> {
  const { name, version } = stored;
  if (!knownRemote(registry, name).versions.some((other) => other.version === version))
    throw new ReleaseError(`${name} has no stored version ${version}.`);
  const [manifest, release] = await Promise.all([
    storedManifest(store, stored),
    storedRelease(store, stored),
  ]);
  refuse(stored, await fitProblems(host, store, registry, manifest, release, now));
}

function stagedVersion(remote: RemoteRecord, name: string, now: number): string {
  const [only, ...more] = inService(remote, now).filter((version) => version !== remote.live);
  if (remote.canary) return remote.canary.version;
  if (!only) throw new ReleaseError(`${name} has no canary or preview.`);
  if (more.length > 0)
    throw new ReleaseError(`${name} has several previews. Name one: ${[only, ...more].join(', ')}.`);
  return only;
}

interface Target {
  name: string;
  version?: string;
}

/** Gives a stored version, by default the staged one, to another audience. */
export function promote(
  host: Host,
  store: Store,
  target: Target,
  audience: Audience,
  now: number,
): Promise<Outcome> {
  return changeRegistry(store, async (registry) => {
    const remote = knownRemote(registry, target.name);
    const stored = { name: target.name, version: target.version ?? stagedVersion(remote, target.name, now) };
    await checkStored(host, store, registry, stored, now);
    return serve(remote, stored, audience, now);
  });
}

export function withdraw(store: Store, { name, version: named }: Target, now: number): Promise<Outcome> {
  return changeRegistry(store, (registry) => {
    const remote = knownRemote(registry, name);
    const version = named ?? stagedVersion(remote, name, now);
    if (!['canary', 'preview'].includes(stateOfVersion(remote, version, now)))
      throw new ReleaseError(`${name} ${version} is not a canary or a preview.`);
    unstage(remote, version, now);
    return { name, version, before: remote.live, withdrawn: version };
  });
}

/** Undoes the last step that visitors saw: a canary if there is one, or else the live version. */
export function rollBack(
  host: Host,
  store: Store,
  { name, version: named }: Target,
  now: number,
): Promise<Outcome> {
  return changeRegistry(store, async (registry) => {
    const remote = knownRemote(registry, name);
    const { live: before, canary } = remote;
    if (canary && !named) {
      unstage(remote, canary.version, now);
      return { name, version: canary.version, before, withdrawn: canary.version };
    }
    const version = named ?? remote.earlier[0];
    if (!version) throw new ReleaseError(`${name} has no earlier version to return to.`);
    await checkStored(host, store, registry, { name, version }, now);
    if (before) noteReleased(remote, before);
    goLive(remote, version, now, true);
    return { name, version, before, withdrawn: canary?.version === version ? undefined : canary?.version };
  });
}
