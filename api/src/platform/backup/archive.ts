import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';

export interface Entry {
  name: string;
  content: Buffer;
}

export type AddEntry = (name: string, content: Buffer | string) => Promise<void>;

/** Writes a .tar.gz that only its owner can read. It gets its name once it is whole and on disk. */
export async function writeArchive<Result>(
  path: string,
  fill: (add: AddEntry) => Promise<Result>,
): Promise<Result> {
  const draft = `${path}.${randomUUID()}.draft`;
  const file = await open(draft, 'wx', 0o600);
  const tar = pack();
  const written = pipeline(
    tar as AsyncIterable<Buffer>,
    createGzip(),
    file.createWriteStream({ flush: true }),
  );
  const add: AddEntry = (name, content) =>
    new Promise((resolve, reject) => {
      tar
        .entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()))
        .on('error', reject);
    });
  const filled = fill(add).then((result) => {
    tar.finalize();
    return result;
  });

  try {
    await Promise.all([written, filled]);
    await rename(draft, path);
    return filled;
  } catch (error) {
    tar.destroy();
    await Promise.allSettled([written, filled]);
    await rm(draft, { force: true });
    throw error;
  }
}

/** One entry at a time. It ends only once gzip's checksum of the whole file has matched. */
export async function* readArchive(path: string): AsyncGenerator<Entry> {
  const tar = extract();
  const source = createReadStream(path);
  const gunzip = createGunzip();
  for (const stream of [source, gunzip]) stream.on('error', (error: Error) => tar.destroy(error));
  // tar-stream's streams work as Node's do, but have types of their own.
  source.pipe(gunzip).pipe(tar as unknown as NodeJS.WritableStream);

  try {
    for await (const entry of tar) {
      const chunks: Buffer[] = [];
      for await (const chunk of entry) chunks.push(chunk as Buffer);
      yield { name: entry.header.name, content: Buffer.concat(chunks) };
    }
  } finally {
    source.destroy();
    gunzip.destroy();
  }
}
