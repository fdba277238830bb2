import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { checkedKey, checkedPrefix, isKey, type Store, StoreError } from './store';

const ABSENT = ['ENOENT', 'ENOTDIR', 'EISDIR'];
const FULL = ['ENOSPC', 'EDQUOT', 'EFBIG'];

function fail({ code = '', message }: NodeJS.ErrnoException): never {
  throw new StoreError(`Cannot use DATA_DIR: ${message}`, FULL.includes(code));
}

function ifAbsent<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => (ABSENT.includes(error.code ?? '') ? value : fail(error));
}

async function writeAtomically(path: string, content: Buffer | string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${randomUUID()}.draft`);
  try {
    await writeFile(draft, content, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

/** Keeps each key as the file at that path under `root`. */
export function diskStore(root: string): Store {
  const pathOf = (key: string): string => join(root, checkedKey(key));

  async function keysIn(folder: string): Promise<string[]> {
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(ifAbsent([]));
    const keys = entries.map((entry) =>
      entry.isDirectory() ? keysIn(`${folder}${entry.name}/`) : folder + entry.name,
    );
    return (await Promise.all(keys)).flat();
  }

  return {
    get: async (key) => readFile(pathOf(key)).catch(ifAbsent(null)),
    put: async (key, content) => writeAtomically(pathOf(key), content).catch(fail),
    remove: async (key) => rm(pathOf(key), { force: true }).catch(fail),
    async list(prefix): Promise<string[]> {
      const keys = await keysIn(checkedPrefix(prefix).slice(0, prefix.lastIndexOf('/') + 1));
      return keys.filter((key) => key.startsWith(prefix) && isKey(key)).sort();
    },
  };
}
