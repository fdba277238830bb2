import { cp, mkdtemp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const PROJECT = join(import.meta.dirname, '../../..');
/** The heading of /how-it-works, which belongs to mfe-marketing. */
export const HEADING = 'Book Beauty Services in Minutes';

export async function editFile(path, edit) {
  await writeFile(path, edit(await readFile(path, 'utf8')));
}

export function editManifest(folder, edit) {
  return editFile(join(folder, 'manifest.json'), (text) => {
    const manifest = JSON.parse(text);
    edit(manifest);
    return JSON.stringify(manifest);
  });
}

/** A copy of a built remote in a new folder under `parent`. Compressed files would hide edits, so they stay out. */
export async function copyOfBuild(parent, name) {
  const folder = await mkdtemp(join(parent, `${name}-`));
  await cp(join(PROJECT, name, 'dist'), folder, {
    recursive: true,
    filter: (path) => !/\.(br|gz)$/.test(path),
  });
  return folder;
}

/** A built mfe-marketing with another heading, in both its halves. */
export async function marketingWith(parent, heading) {
  const folder = await copyOfBuild(parent, 'mfe-marketing');
  for (const file of await readdir(folder, { recursive: true })) {
    if (/how-it-works.*js$/.test(file))
      await editFile(join(folder, file), (code) => code.replace(HEADING, heading));
  }
  return folder;
}
