import { type CallFields, type ReleaseRegistry, type RemoteRecord, stateOfVersion } from '@nikhaar/contract';
import { type Build, readBuild } from './builds/build-folder';
import { buildProblems, renderPublicPages } from './builds/check-build';
import { callProblems, recordedCalls } from './builds/check-calls';
import { fitProblems } from './builds/check-fit';
import { storeBuild, storedManifest, type VersionName } from './builds/stored-versions';
import type { Host } from './host';
import { changeRegistry, readRegistry } from './registry-file';
import { builtRelease, storedRelease } from './release';
import type { PageRoute } from './rendering/messages';
import { newPreviewLink } from './serving/preview';
import { ReleaseError, type Store } from './store';
import {
  addPreview,
  addVersion,
  explain,
  goLive,
  inService,
  pin,
  recordIn,
  startCanary,
  takeBack,
  takeOffSite,
  unpin,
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

  pin(remote, version);
  if (to.preview) {
    const { link, tokenHash } = newPreviewLink();
    addPreview(remote, version, tokenHash, now);
    return { name, version, before, previewLink: link };
  }
  if (percent < 100) startCanary(remote, { version, percent }, now);
  else goLive(remote, version, now);
  return { name, version, before, withdrawn: canary?.version === version ? undefined : canary?.version };
}

/** What the checks of a release ask of the world outside the store. */
export interface Trials {
  /** The address of the API to render against. */
  api: () => Promise<string>;
  /** What the live API offers. */
  calls?: () => Promise<CallFields>;
  /** Opens the pages in a browser, and gives what went wrong. */
  inBrowser?: (build: Build, routes: PageRoute[]) => Promise<string[]>;
}

/** Checks a built folder, stores it and gives it to its audience. The quick checks come first. */
export async function releaseBuild(
  host: Host,
  store: Store,
  folder: string,
  { api, calls, inBrowser, ...audience }: Audience & Trials,
  now: number,
): Promise<Outcome & { rendered: number }> {
  const build = await readBuild(folder);
  const release = builtRelease(host, build);
  try {
    refuse(build, await buildProblems(host, build, release));
    refuse(build, await fitProblems(host, store, await readRegistry(store), build, release, now));
    if (calls) refuse(build, callProblems(build, await calls()));
    const { rendered, problems } = await renderPublicPages(host, release, api);
    refuse(build, problems);
    if (inBrowser) refuse(build, await inBrowser(build, await release.renderer.routes()));

    return await changeRegistry(store, async (registry) => {
      // Another release may have taken a prefix while the pages were rendering.
      refuse(build, await fitProblems(host, store, registry, build, release, now));
      const remote = recordIn(registry, build.name);
      addVersion(remote, build, now);
      const outcome = serve(remote, build, audience, now);
      await storeBuild(store, build);
      return { ...outcome, rendered };
    });
  } finally {
    release.renderer.close();
  }
}

/** The shell, the API and the other remotes may have changed since a version was stored. */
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
    storedRelease(host, store, stored),
  ]);
  refuse(stored, await fitProblems(host, store, registry, manifest, release, now));
  const calls = await recordedCalls(store);
  if (calls) refuse(stored, callProblems(manifest, calls));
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

/**
 * Gives a stored version, by default the staged one, to another audience. Naming the one that came with the server
 * hands the remote back to deploys.
 */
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
    const outcome = serve(remote, stored, audience, now);
    if (target.version === remote.bundled && remote.live === remote.bundled) unpin(remote, stored.version);
    return outcome;
  });
}

export function withdraw(store: Store, { name, version: named }: Target, now: number): Promise<Outcome> {
  return changeRegistry(store, (registry) => {
    const remote = knownRemote(registry, name);
    const version = named ?? stagedVersion(remote, name, now);
    if (!['canary', 'preview'].includes(stateOfVersion(remote, version, now)))
      throw new ReleaseError(`${name} ${version} is not a canary or a preview.`);
    takeBack(remote, version, now);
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
      takeBack(remote, canary.version, now);
      return { name, version: canary.version, before, withdrawn: canary.version };
    }
    const version = named ?? remote.earlier[0];
    if (!version)
      throw new ReleaseError(
        `${name} has no earlier version to return to. To take it off the site, retire it.`,
      );
    await checkStored(host, store, registry, { name, version }, now);
    for (const decided of [before ?? [], version].flat()) pin(remote, decided);
    goLive(remote, version, now, true);
    if (before && before !== version) explain(remote, before, 'It was rolled back by a command.');
    return { name, version, before, withdrawn: canary?.version === version ? undefined : canary?.version };
  });
}

/** Takes a remote off the site, with its links. Its files stay for open tabs, until they are pruned. */
export function retire(store: Store, name: string, now: number): Promise<void> {
  return changeRegistry(store, (registry) => {
    const remote = knownRemote(registry, name);
    if (remote.isRetired && inService(remote, now).length === 0)
      throw new ReleaseError(`${name} is already retired.`);
    takeOffSite(remote, now);
  });
}

/** The prefixes that the live versions answer. */
export async function livePrefixes(store: Store): Promise<string[]> {
  const manifests = Object.entries((await readRegistry(store)).remotes).flatMap(([name, { live }]) =>
    live ? storedManifest(store, { name, version: live }) : [],
  );
  return (await Promise.all(manifests)).flatMap(({ mounts }) => mounts.map(({ prefix }) => prefix));
}
