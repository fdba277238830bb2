import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { type BuildOrigin, buildOrigin } from '@nikhaar/contract';
import { inBatches } from '../store';
import { MANIFEST_FILE, type Manifest, parseManifest } from './manifest';

const VERSION_LENGTH = 12;

/** Contents by path within a build, such as `server/entry.cjs`. */
export type Files = ReadonlyMap<string, Buffer>;

/** A remote's built folder, read once, so that what is checked is what is stored. */
export interface Build extends Manifest {
  version: string;
  files: Files;
  origin?: BuildOrigin;
}

export async function pathsUnder(folder: string, part: string): Promise<string[]> {
  const entries = await readdir(join(folder, part), { recursive: true, withFileTypes: true }).catch(
    (error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? [] : Promise.reject(error)),
  );
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
}

/** A build's manifest, and its `browser`, `server` and `maps` folders or some of them. */
async function readFiles(folder: string, parts = ['browser', 'server', 'maps']): Promise<Files> {
  const paths = await Promise.all(parts.map((part) => pathsUnder(folder, part)));
  const files = new Map<string, Buffer>();
  await inBatches([MANIFEST_FILE, ...paths.flat()], async (path) =>
    files.set(path, await readFile(join(folder, path))),
  );
  return files;
}

/** A hash of every byte, so that a change to the server's half or to the mounts alone is a new version too. */
export function versionOf(files: Files): string {
  const hash = createHash('sha256');
  for (const [path, content] of [...files].sort(([a], [b]) => (a < b ? -1 : 1)))
    hash.update(`${path}\0${content.length}\0`).update(content);
  return hash.digest('hex').slice(0, VERSION_LENGTH);
}

/** It is no part of the version, so that a commit which changes nothing of a remote makes no new one. */
export async function readOrigin(folder: string): Promise<BuildOrigin | undefined> {
  return readFile(join(folder, 'origin.json'), 'utf8')
    .then((text) => buildOrigin.parse(JSON.parse(text)))
    .catch(() => undefined);
}

export async function readBuild(folder: string, parts?: string[]): Promise<Build> {
  const manifest = parseManifest(await readFile(join(folder, MANIFEST_FILE)).catch(() => null), folder);
  const files = await readFiles(folder, parts);
  return { ...manifest, version: versionOf(files), files, origin: await readOrigin(folder) };
}
