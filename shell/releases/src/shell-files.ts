// A tab from before a deploy still asks for its own shell's scripts, so every shell leaves a copy in the store.
// Their names hold a hash of their content, and all shells share one folder.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_MS, SHELL_FOLDER } from '@nikhaar/contract';
import * as z from 'zod/mini';
import { pathsUnder } from './builds/build-folder';
import type { Host } from './host';
import { inBatches, type Store } from './store';

const LISTS = `${SHELL_FOLDER}versions/`;
const HASHED_SCRIPT = /^(maps\/)?browser\/[\w-]+\.[\da-f]{16}\.js(\.br|\.gz|\.map)?$/;

const fileList = z.object({ paths: z.array(z.string()), replacedAt: z.optional(z.int()) });

async function readList(store: Store, key: string): Promise<z.output<typeof fileList> | undefined> {
  const content = await store.get(key);
  return content ? fileList.parse(JSON.parse(content.toString())) : undefined;
}

/** Only for the holder of the lock. `before` is the shell that this one replaces. */
export async function keepShellFiles(
  { folder }: Host,
  store: Store,
  { version, before }: { version: string; before?: string },
  now: number,
): Promise<void> {
  const own = await readList(store, LISTS + version);
  if (own && before === version) return;
  const all = [...(await pathsUnder(folder, 'browser')), ...(await pathsUnder(folder, 'maps'))];
  const paths = all.filter((path) => HASHED_SCRIPT.test(path));
  await inBatches(paths, async (path) => store.put(SHELL_FOLDER + path, await readFile(join(folder, path))));
  await store.put(LISTS + version, JSON.stringify({ paths }));

  const replaced = before && before !== version && (await readList(store, LISTS + before));
  if (replaced) await store.put(LISTS + before, JSON.stringify({ ...replaced, replacedAt: now }));
}

/** The shells that were replaced more than `days` ago, and the keys that no other shell needs. */
export async function unneededShells(
  store: Store,
  days: number,
  now: number,
): Promise<{ versions: string[]; keys: string[] }> {
  const needed = new Set<string>();
  const versions: string[] = [];
  for (const key of await store.list(LISTS)) {
    const { paths = [], replacedAt = now } = (await readList(store, key)) ?? {};
    if (now - replacedAt >= days * DAY_MS) versions.push(key.slice(LISTS.length));
    else for (const kept of [key, ...paths.map((path) => SHELL_FOLDER + path)]) needed.add(kept);
  }
  return { versions, keys: (await store.list(SHELL_FOLDER)).filter((key) => !needed.has(key)) };
}
