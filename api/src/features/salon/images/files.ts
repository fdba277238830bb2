// Files are written before a row names them, and removed after it stops, so none is ever missing.
import { randomBytes } from 'node:crypto';
import { isUploadedImage, sizesOfImage } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { isDatabaseAway } from '../../../platform/db/dialect';
import type { NamedFile, Resources } from '../../../platform/http/handle';
import { inUploadTurn } from '../../../platform/http/upload-line';
import { keyOfImage } from './key';
import { renderSizes } from './render';

type Files = Pick<Resources, 'store' | 'log'>;

/** Says whether they are gone. No row names these files, so the caller need not hear of a failure. */
export async function removeFiles({ store, log }: Files, image: string): Promise<boolean> {
  if (!isUploadedImage(image)) return true;
  try {
    await Promise.all(sizesOfImage(image).map(({ file }) => store.remove(keyOfImage(file))));
    return true;
  } catch (err) {
    log.warn({ err, image }, 'Image files left behind');
    return false;
  }
}

/** Stores an upload in every size, and has `save` name it. `imagesOf` tells whether it did, which a retry does not. */
export async function keepUpload<Saved>(
  files: Files,
  upload: NamedFile,
  save: (image: string) => Promise<Saved>,
  imagesOf: (saved: Saved) => readonly string[],
): Promise<Saved> {
  const image = `${randomBytes(16).toString('hex')}.webp`;
  const sizes = await inUploadTurn(() => renderSizes(image, upload.content));
  try {
    for (const { name, content } of sizes) await files.store.put(keyOfImage(name), content);
    const saved = await save(image);
    if (!imagesOf(saved).includes(image)) await removeFiles(files, image);
    return saved;
  } catch (error) {
    // A commit whose answer was lost may have named the files.
    if (!isDatabaseAway(error)) await removeFiles(files, image);
    throw error;
  }
}

/** One that is an address is named by the last part of it. */
export function imageCalled(fileName: string, images: readonly string[]): string | undefined {
  return images.find((each) => each === fileName || each.endsWith(`/${fileName}`));
}

/** For pictures of people, which must go even if the store is away just now. `removeDiscarded` does the rest. */
export async function discard(trx: Knex, images: readonly string[]): Promise<void> {
  const rows = images.filter(isUploadedImage).map((image) => ({ image }));
  if (rows.length > 0) await trx('discarded_images').insert(rows);
}

export async function removeDiscarded(resources: Files & Pick<Resources, 'db'>): Promise<void> {
  const rows: { id: number; image: string }[] = await resources.db('discarded_images').orderBy('id');
  for (const { id, image } of rows) {
    if (await removeFiles(resources, image)) await resources.db('discarded_images').delete().where({ id });
  }
}
