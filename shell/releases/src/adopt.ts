import type { ReleaseRegistry, RemoteRecord, ShellRecord } from '@nikhaar/contract';
import { type Build, readBuild } from './builds/build-folder';
import { clashes, libraryProblems } from './builds/check-fit';
import { storeBuild, storedManifest } from './builds/stored-versions';
import type { Host } from './host';
import { changeRegistry } from './registry-file';
import { builtRelease, storedRelease } from './release';
import { keepShellFiles } from './shell-files';
import { messageOf, type Store } from './store';
import { addVersion, explain, goLive, inService, pin, recordIn, unpin, unstage } from './transitions';

/** What one start works with. */
interface Start {
  host: Host;
  store: Store;
  registry: ReleaseRegistry;
  shell: ShellRecord;
  /** False at a store's first start. */
  isDeploy: boolean;
  now: number;
  warnings: string[];
}

/** Why this shell cannot run a version. Empty if it can. */
async function misfitOf({ store, shell }: Start, name: string, version: string): Promise<string> {
  return libraryProblems(await storedManifest(store, { name, version }), shell).join(' ');
}

/** The live version of a remote, if a command put it there. */
function pinnedLive({ live, released }: RemoteRecord): string | undefined {
  return live && released.includes(live) ? live : undefined;
}

/** Why making a bundled build live would undo what a team has done. */
async function objectionTo({ host, store, registry }: Start, build: Build): Promise<string | undefined> {
  const remote = recordIn(registry, build.name);
  if (remote.canary) return `${remote.canary.version} is being tried as a canary.`;
  if (pinnedLive(remote)) return `${remote.live} was chosen by a command, and stays.`;
  if (remote.released.includes(build.version)) return 'A command has staged it, or taken it back.';
  for (const [name, other] of Object.entries(registry.remotes)) {
    const version = name !== build.name && pinnedLive(other);
    if (!version) continue;
    const theirs = await storedRelease(host, store, { name, version });
    const [clash] = await clashes(builtRelease(host, build), theirs).catch((error: unknown) => [
      messageOf(error),
    ]);
    if (clash) return clash;
  }
  return undefined;
}

/** A hand-over is meant, but the team that loses the pages may have released changes to them. */
async function warnOfHandOvers({ store, registry, warnings }: Start, build: Build): Promise<void> {
  for (const { prefix, takenFrom: name } of build.mounts) {
    const giver = name && registry.remotes[name];
    const version = giver && pinnedLive(giver);
    if (!name || !version) continue;
    if ((await storedManifest(store, { name, version })).mounts.some((mount) => mount.prefix === prefix))
      warnings.push(`${build.name} now answers ${prefix}, in place of ${name} ${version}.`);
  }
}

/**
 * Takes out of service what this shell cannot run, and puts back a release that another shell could not.
 * Gives whether the live version can run.
 */
async function fitToShell(
  start: Start,
  name: string,
  remote: RemoteRecord,
  isBundled: boolean,
): Promise<boolean> {
  const { now, warnings } = start;
  const { displaced } = remote;
  if (displaced && !remote.isRetired && !remote.canary && !(await misfitOf(start, name, displaced)))
    goLive(remote, displaced, now);

  let canRunLive = true;
  for (const version of inService(remote, now)) {
    const reason = await misfitOf(start, name, version);
    if (!reason) continue;
    if (version === remote.live) canRunLive = false;
    const stays = version === remote.live && !isBundled;
    const what = stays ? 'may fail, and this server has no other build of it' : 'was taken out of service';
    warnings.push(`${name} ${version} ${what}. ${reason}`);
    unstage(remote, version, now);
    explain(remote, version, `After a deploy it ${what}. ${reason}`);
  }
  return canRunLive;
}

async function adopt(start: Start, build: Build): Promise<void> {
  const { store, registry, now, warnings } = start;
  const { name, version } = build;
  const remote = recordIn(registry, name);
  remote.bundled = version;
  const canRunLive = await fitToShell(start, name, remote, true);
  if (remote.isRetired || remote.live === version) return;

  await storeBuild(store, build);
  addVersion(remote, build, now);
  const objection = canRunLive && (await objectionTo(start, build));
  if (objection) {
    const advice = `To serve it, run: nikhaar promote ${name} ${version}`;
    warnings.push(`${name} ${version} came with this server, and is not live. ${objection} ${advice}`);
    explain(remote, version, `It came with a deploy, and was not made live. ${objection}`);
    return;
  }
  const displaced = pinnedLive(remote) ?? remote.displaced;
  const replaced = remote.versions.find((stored) => stored.version === remote.live);
  const note = canRunLive ? undefined : replaced?.note;
  if (!replaced && start.isDeploy)
    warnings.push(`${name} is new with this server, and is now live, unchecked.`);
  goLive(remote, version, now);
  unpin(remote, version);
  if (replaced) replaced.note = note;
  remote.displaced = displaced;
  await warnOfHandOvers(start, build);
}

/** Release 0.1.0 did not pin what a rollback returned to. There, only a command parted `live` from `bundled`. */
function pinEarlyRollbacks({ shell, remotes }: ReleaseRegistry): void {
  if (!shell || shell.tokens) return;
  for (const remote of Object.values(remotes))
    if (remote.live && remote.live !== remote.bundled) pin(remote, remote.live);
}

/**
 * Records this shell as the live one, and stores each remote that came with it. Such a build goes live only where
 * no command has decided otherwise, so neither a deploy nor a restart undoes a release. Gives warnings for the log.
 */
export async function adoptBuilds(
  host: Host,
  store: Store,
  folders: readonly string[],
  now: number,
): Promise<string[]> {
  const [shell, builds] = await Promise.all([
    host.describe(),
    Promise.all(folders.map((folder) => readBuild(folder))),
  ]);
  return changeRegistry(store, async (registry) => {
    await keepShellFiles(host, store, { version: shell.version, before: registry.shell?.version }, now);
    pinEarlyRollbacks(registry);
    const start: Start = {
      host,
      store,
      registry,
      shell,
      isDeploy: Boolean(registry.shell),
      now,
      warnings: [],
    };
    registry.shell = shell;
    for (const [name, remote] of Object.entries(registry.remotes))
      if (!builds.some((build) => build.name === name)) await fitToShell(start, name, remote, false);
    for (const build of builds) await adopt(start, build);
    return start.warnings;
  });
}
