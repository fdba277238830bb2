import type { Mount, ReleaseRegistry, ShellRecord } from '@nikhaar/contract';
import { covers } from '@nikhaar/contract';
import satisfies from 'semver/functions/satisfies';
import type { Host } from '../host';
import { type RunnableRelease, storedRelease } from '../release';
import type { Store } from '../store';
import { inService } from '../transitions';
import type { Manifest } from './manifest';

export function libraryProblems({ needs }: Manifest, { provides }: ShellRecord): string[] {
  return Object.entries(needs).flatMap(([library, { range, imports }]) => {
    const provided = provides[library];
    if (!provided) return `It needs ${library}, which the live shell does not share.`;
    if (!satisfies(provided.version, range, { includePrerelease: true }))
      return `It needs ${library} ${range}, and the live shell has ${provided.version}.`;
    const missing = imports.filter((name) => !provided.exports.includes(name));
    return missing.length > 0
      ? `It imports ${missing.join(', ')} from ${library}, which the live shell's copy does not export.`
      : [];
  });
}

function tokenProblems({ uses }: Manifest, { tokens }: ShellRecord): string[] {
  const missing = uses?.tokens.filter((token) => tokens && !tokens.includes(token)) ?? [];
  return missing.map((token) => `It uses the token ${token}, which the live shell does not define.`);
}

function shellPathProblems({ mounts }: Manifest, { paths }: ShellRecord): string[] {
  return mounts.flatMap(({ prefix }) => {
    const taken = paths.find((path) => covers(path, prefix));
    return taken ? `Its prefix ${prefix} is the shell's, which answers ${taken} itself.` : [];
  });
}

/** Two remotes may have one prefix only while exactly one of them takes it from the other. */
function samePrefixes(own: RunnableRelease, other: RunnableRelease): string[] {
  return own.mounts.flatMap(({ prefix, takenFrom }) => {
    const theirs = other.mounts.find((mount) => mount.prefix === prefix);
    const takes = takenFrom === other.name;
    if (!theirs || takes !== (theirs.takenFrom === own.name)) return [];
    const advice = takes
      ? `That remote takes it from ${own.name}, so first release it without takenFrom.`
      : `To take it over, give the mount takenFrom: '${other.name}'.`;
    return `Its prefix ${prefix} belongs to ${other.name}. ${advice}`;
  });
}

/** The longer prefix wins, so one may lie inside another remote's only where that has no page, or is taken from. */
async function hiddenPages(outer: RunnableRelease, inner: RunnableRelease): Promise<string[]> {
  const isNested = ({ prefix, takenFrom }: Mount): boolean =>
    takenFrom !== outer.name &&
    outer.mounts.some((mount) => mount.prefix !== prefix && covers(mount.prefix, prefix));
  const nested = inner.mounts.filter(isNested);
  if (nested.length === 0) return [];
  const routes = await outer.renderer.routes();
  return nested.flatMap(({ prefix }) => {
    const hidden = routes.find(({ path }) => covers(prefix, path));
    return hidden ? `The prefix ${prefix} of ${inner.name} would hide ${hidden.path} of ${outer.name}.` : [];
  });
}

export async function clashes(own: RunnableRelease, other: RunnableRelease): Promise<string[]> {
  return [
    ...samePrefixes(own, other),
    ...(await hiddenPages(other, own)),
    ...(await hiddenPages(own, other)),
  ];
}

/** Why a version cannot run beside the live shell and the other remotes' live and staged versions. */
export async function fitProblems(
  host: Host,
  store: Store,
  registry: ReleaseRegistry,
  manifest: Manifest,
  release: RunnableRelease,
  now: number,
): Promise<string[]> {
  const shell = registry.shell ?? (await host.describe());
  const others = Object.entries(registry.remotes)
    .filter(([name]) => name !== release.name)
    .flatMap(([name, remote]) => inService(remote, now).map((version) => ({ name, version })));
  const withOthers = await Promise.all(
    others.map(async (other) => clashes(release, await storedRelease(host, store, other))),
  );
  return [
    ...libraryProblems(manifest, shell),
    ...tokenProblems(manifest, shell),
    ...shellPathProblems(manifest, shell),
    ...new Set(withOthers.flat()),
  ];
}
