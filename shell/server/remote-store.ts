import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Mount } from '../src/remotes/registry';

/** What a build says about itself, in `manifest.json`. */
export interface Manifest {
  name: string;
  version: string;
  entry: string;
  /** The files behind each named chunk. */
  chunks: Record<string, string[]>;
}

export interface Release extends Manifest {
  mounts: Mount[];
  /** Holds `browser/` and `server/`, and never changes. */
  folder: string;
}

/** `registry.json`: for each remote its live version, and the build that was last adopted from the project. */
type Pointers = Record<string, { live: string; adopted?: string }>;

async function readJson<Content>(...path: string[]): Promise<Content> {
  return JSON.parse(await readFile(join(...path), 'utf8'));
}

export function readManifest(folder: string): Promise<Manifest> {
  return readJson(folder, 'manifest.json');
}

/** Writes under another name first, so that a reader sees all of the result or none of it. */
async function replaceAtomically(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${path}.${randomUUID()}.draft`;
  try {
    await write(draft);
    await rename(draft, path);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

async function storeVersion(build: string, folder: string): Promise<void> {
  if (existsSync(folder)) return;
  await replaceAtomically(folder, (draft) => cp(build, draft, { recursive: true })).catch(
    (error: unknown) => {
      // Another process that started at the same moment may have stored it first.
      if (!existsSync(folder)) throw error;
    },
  );
}

/**
 * Stores the project's own builds, and makes each live if it has changed since the last start. A restart with
 * the same builds leaves the registry as it is, whichever versions it names.
 */
export async function adoptBuilds(remotesDir: string, builds: readonly string[]): Promise<void> {
  await mkdir(remotesDir, { recursive: true });
  const file = join(remotesDir, 'registry.json');
  const pointers = existsSync(file) ? await readJson<Pointers>(file) : {};

  for (const build of builds) {
    const { name, version } = await readManifest(build);
    await storeVersion(build, join(remotesDir, name, version));
    if (pointers[name]?.adopted !== version) pointers[name] = { live: version, adopted: version };
  }
  await replaceAtomically(file, (draft) => writeFile(draft, JSON.stringify(pointers, null, 2)));
}

async function readReleases(remotesDir: string): Promise<Release[]> {
  const pointers = await readJson<Pointers>(remotesDir, 'registry.json');
  return Promise.all(
    Object.entries(pointers).map(async ([name, { live }]) => {
      const folder = join(remotesDir, name, live);
      return { ...(await readJson<Release>(folder, 'manifest.json')), version: live, folder };
    }),
  );
}

/** A function that gives the live releases. It follows the file, and keeps the last good one if that breaks. */
export function followRegistry(
  remotesDir: string,
  onError: (error: unknown) => void,
): () => Promise<Release[]> {
  let seen: number | undefined;
  let releases = Promise.resolve<Release[]>([]);

  return async () => {
    const changed = await stat(join(remotesDir, 'registry.json')).then(
      ({ mtimeMs }) => mtimeMs,
      () => seen,
    );
    if (changed !== seen) {
      seen = changed;
      const lastGood = releases;
      releases = readReleases(remotesDir).catch((error: unknown) => {
        onError(error);
        return lastGood;
      });
    }
    return releases;
  };
}
