import { deleteImage, MOST_IMAGES, orderImages, type Salon, uploadImage } from '@nikhaar/contract';
import { handle, type Route } from '../../../platform/http/handle';
import { conflict, notFound } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import { changeSalon, salonFor } from '../access/access';
import { presentSalon } from '../details/present';
import type { SalonRow } from '../salon-row';
import { imageCalled, keepUpload, removeFiles } from './files';

function refuseIfFull({ images }: SalonRow): void {
  if (images.length < MOST_IMAGES) return;
  const message = `A salon can have at most ${MOST_IMAGES} images. Delete one to add another.`;
  throw conflict('too_many', message, 'image');
}

export const imageRoutes: Route[] = [
  handle(uploadImage, async ({ params, file, now, ...scope }) => {
    const before = await salonFor(scope.db, params.id, scope.user, 'owner');
    // With a key, this may be the very image that filled the gallery.
    if (!scope.requestKey) refuseIfFull(before);
    const save = (image: string): Promise<Salon> =>
      changeSalon(scope, params.id, async (trx, salon) => {
        async function add(): Promise<SalonRow> {
          refuseIfFull(salon);
          await salon.$query(trx).patch({ images: [...salon.images, image] });
          return salon;
        }
        return presentSalon(trx, await once(trx, scope.requestKey, add, async () => salon), now);
      });
    return keepUpload(scope, file, save, ({ images }) => images);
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
      const image = imageCalled(fileName, salon.images);
      if (!image) throw notFound('Image');
      await salon.$query(trx).patch({ images: salon.images.filter((each) => each !== image) });
      return image;
    });
    await removeFiles(scope, removed);
  }),
];
