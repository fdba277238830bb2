import { inBatches, type Store } from '../store';
import type { Build, Files } from './build-folder';
import { MANIFEST_FILE, type Manifest, parseManifest } from './manifest';

export interface VersionName {
  name: string;
  version: string;
}

export function folderOf({ name, version }: VersionName): string {
  return `remotes/${name}/${version}/`;
}

/** The manifest goes last, so a version that has one is whole. */
export async function storeBuild(store: Store, build: Build): Promise<void> {
  const folder = folderOf(build);
  if (await store.get(folder + MANIFEST_FILE)) return;
  const put = ([path, content]: [string, Buffer]): Promise<void> => store.put(folder + path, content);
  const files = [...build.files];
  await inBatches(
    files.filter(([path]) => path !== MANIFEST_FILE),
    put,
  );
  await inBatches(
    files.filter(([path]) => path === MANIFEST_FILE),
    put,
  );
}

export async function removeVersion(store: Store, stored: VersionName): Promise<void> {
  await store.remove(folderOf(stored) + MANIFEST_FILE);
  await inBatches(await store.list(folderOf(stored)), (key) => store.remove(key));
}

export async function storedManifest(store: Store, stored: VersionName): Promise<Manifest> {
  return parseManifest(await store.get(folderOf(stored) + MANIFEST_FILE), `${stored.name} ${stored.version}`);
}

export async function storedServerFiles(store: Store, stored: VersionName): Promise<Files> {
  const folder = folderOf(stored);
  const files = new Map<string, Buffer>();
  await inBatches(await store.list(`${folder}server/`), async (key) => {
    const content = await store.get(key);
    if (content) files.set(key.slice(folder.length), content);
  });
  return files;
}
