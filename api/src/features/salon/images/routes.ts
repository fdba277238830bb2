import { randomBytes } from 'node:crypto';
import {
  deleteImage,
  isUploadedImage,
  MOST_IMAGES,
  orderImages,
  sizesOfImage,
  uploadImage,
} from '@nikhaar/contract';
import { isDatabaseAway } from '../../../platform/db/dialect';
import { handle, type Route, type Scope } from '../../../platform/http/handle';
import { conflict, notFound } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import { inUploadTurn } from '../../../platform/http/upload-line';
import { changeSalon, salonFor } from '../access/access';
import { presentSalon } from '../details/present';
import type { SalonRow } from '../salon-row';
import { keyOfImage } from './key';
import { renderSizes } from './render';

function refuseIfFull({ images }: SalonRow): void {
  if (images.length < MOST_IMAGES) return;
  const message = `A salon can have at most ${MOST_IMAGES} images. Delete one to add another.`;
  throw conflict('too_many', message, 'image');
}

/** No salon names these files, so a failure here only wastes room, and the caller need not hear of it. */
async function removeFiles({ store, log }: Pick<Scope, 'store' | 'log'>, image: string): Promise<void> {
  if (!isUploadedImage(image)) return;
  await Promise.all(sizesOfImage(image).map(({ file }) => store.remove(keyOfImage(file)))).catch(
    (err: unknown) => log.warn({ err, image }, 'Image files left behind'),
  );
}

export const imageRoutes: Route[] = [
  // Files are written before the salon names them, and removed after it stops, so none is ever missing.
  handle(uploadImage, async ({ params, file, now, ...scope }) => {
    const before = await salonFor(scope.db, params.id, scope.user, 'owner');
    // With a key, this may be the very image that filled the gallery.
    if (!scope.requestKey) refuseIfFull(before);
    const image = `${randomBytes(16).toString('hex')}.webp`;
    const sizes = await inUploadTurn(() => renderSizes(image, file.content));

    try {
      for (const { name, content } of sizes) await scope.store.put(keyOfImage(name), content);
      const saved = await changeSalon(scope, params.id, async (trx, salon) => {
        async function add(): Promise<SalonRow> {
          refuseIfFull(salon);
          await salon.$query(trx).patch({ images: [...salon.images, image] });
          return salon;
        }
        return presentSalon(trx, await once(trx, scope.requestKey, add, async () => salon), now);
      });
      if (!saved.images.includes(image)) await removeFiles(scope, image);
      return saved;
    } catch (error) {
      // A commit whose answer was lost may have named the files.
      if (!isDatabaseAway(error)) await removeFiles(scope, image);
      throw error;
    }
  }),

  handle(orderImages, ({ params, body: { images }, now, ...scope }) =>
    changeSalon(scope, params.id, async (trx, salon) => {
      if (images.toSorted().join('\n') !== salon.images.toSorted().join('\n')) {
        throw conflict('images_changed', "The order must name each of the salon's images once", 'images');
      }
      await salon.$query(trx).patch({ images });
      return presentSalon(trx, salon, now);
    }),
  ),

  handle(deleteImage, async ({ params: { id, fileName }, ...scope }) => {
    const removed = await changeSalon(scope, id, async (trx, salon) => {
      const image = salon.images.find((each) => each === fileName || each.endsWith(`/${fileName}`));
      if (!image) throw notFound('Image');
      await salon.$query(trx).patch({ images: salon.images.filter((each) => each !== image) });
      return image;
    });
    await removeFiles(scope, removed);
  }),
];
