import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../../config';

/** Where image files are kept. Names are the API's own, never a caller's, and a name is written once. */
export interface ImageStore {
  put: (file: string, content: Buffer) => Promise<void>;
  get: (file: string) => Promise<Buffer | null>;
  /** Succeeds when the file is not there. */
  remove: (file: string) => Promise<void>;
}

export function imageStore({ dataDir }: Config): ImageStore {
  const folder = join(dataDir, 'uploads', 'salon-images');
  return {
    async put(file, content): Promise<void> {
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, file), content, { flush: true });
    },
    get: (file) =>
      readFile(join(folder, file)).catch((error: NodeJS.ErrnoException) =>
        error.code === 'ENOENT' ? null : Promise.reject(error),
      ),
    remove: (file) => rm(join(folder, file), { force: true }),
  };
}
