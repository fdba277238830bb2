import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { ResizeOptions } from 'sharp';

const LONGEST_DRAWING_MS = 60_000;

export interface Drawing {
  content: Buffer;
  full: ResizeOptions;
  sizes: ResizeOptions[];
}

/**
 * A WebP file for each size, or nothing if the image is damaged. It is decoded in a process of its own, because
 * the allocator keeps what libvips has freed: in a thread, each large photo left the server some 50 MB larger.
 */
export function draw(drawing: Drawing): Promise<Buffer[] | undefined> {
  const child = fork(fileURLToPath(new URL('./image-worker.js', import.meta.url)), {
    execArgv: [],
    serialization: 'advanced',
    timeout: LONGEST_DRAWING_MS,
  });
  return new Promise((resolve, reject) => {
    child.once('message', ({ files }: { files?: Buffer[] }) => resolve(files));
    child.on('error', reject);
    child.once('close', (code, signal) =>
      reject(new Error(`The image's process ended with ${signal ?? code}`)),
    );
    child.send(drawing);
  });
}
