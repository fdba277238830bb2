import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { cp, mkdtemp, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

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

/** A new remote with one page at its mount, whose server half has the given loader. Its browser half does not run. */
export async function remoteAt(parent, name, mount, loader = 'undefined') {
  const folder = await copyOfBuild(parent, 'mfe-marketing');
  const links = [{ place: 'header', label: `Link of ${name}`, to: mount.prefix, order: 450 }];
  await editManifest(folder, (fields) => Object.assign(fields, { name, mounts: [mount], links }));
  await writeFile(
    join(folder, 'server/entry.cjs'),
    `let scope;
     const shared = (library) => Object.values(scope[library])[0].lib();
     const page = { Component: () => 'Page of ${name}', loader: ${loader} };
     const routes = [{ id: 'only', path: '${mount.prefix}', lazy: async () => page }];
     module.exports = { init(given) { scope = given }, get: async () => () => ({ routes }) };`,
  );
  return folder;
}

/** `mfe-owner` and `mfe-marketing` as release 0.1.0 built them, without their compressed copies. */
export async function firstRelease(parent) {
  const input = brotliDecompressSync(await readFile(join(import.meta.dirname, 'first-release.tar.br')));
  execFileSync('tar', ['-x', '-f', '-', '-C', parent], { input });
  return { owner: join(parent, 'mfe-owner/dist'), marketing: join(parent, 'mfe-marketing/dist') };
}

/** A checkout that a test may edit. It shares this one's libraries, contract and design system. */
export async function copyOfCheckout(parent) {
  const copy = await mkdtemp(join(parent, 'checkout-'));
  const names = (await readdir(PROJECT)).filter((name) =>
    /^(mfe-.*|api|shared-ui|shell|cli|scripts|\.npmrc|\.gitignore|.*\.js(on)?)$/.test(name),
  );
  const filter = (path) => !/[\\/](\.dev|api[\\/]src)$/.test(path);
  for (const name of names) await cp(join(PROJECT, name), join(copy, name), { recursive: true, filter });
  await symlink(join(PROJECT, 'node_modules'), join(copy, 'node_modules'));
  return copy;
}

/** What is built in a checkout's packages, by path. */
export async function builtFiles(checkout, packages = /^(mfe-.*|shell|cli)$/) {
  const files = {};
  for (const name of (await readdir(checkout)).filter((name) => packages.test(name))) {
    for (const entry of await readdir(join(checkout, name, 'dist'), {
      recursive: true,
      withFileTypes: true,
    })) {
      const path = join(entry.parentPath, entry.name);
      if (entry.isFile()) files[path] = hash('sha256', await readFile(path));
    }
  }
  return files;
}
