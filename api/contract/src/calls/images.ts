import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, line, listOf, retryable } from '../fields';
import { salon } from '../records/salon';

export const MOST_IMAGES = 12;
export const MAX_IMAGE_BYTES = 5 * 1024 * 1024;

export const NOT_AN_IMAGE = 'Please upload an image file (JPEG, PNG, etc.)';
export const IMAGE_TOO_LARGE = 'Please upload an image smaller than 5MB';

export const imageName = line('An image', { min: 1, max: 2000 });
export const imageUpload = { field: 'image', maxBytes: MAX_IMAGE_BYTES, tooLarge: IMAGE_TOO_LARGE } as const;

export const uploadImage = defineCall({
  method: 'POST',
  path: '/api/salons/:id/images',
  summary: "Add a photo to the end of a salon's gallery",
  access: ['salon_owner'],
  changes: ['salons'],
  params: byId,
  headers: retryable,
  upload: imageUpload,
  output: salon,
  creates: true,
});

export const orderImages = defineCall({
  method: 'PUT',
  path: '/api/salons/:id/images',
  summary: "Put a salon's images in another order. The first is its cover",
  access: ['salon_owner'],
  changes: ['salons'],
  params: byId,
  body: z.object({ images: listOf('Images', imageName, MOST_IMAGES) }),
  output: salon,
});

export const deleteImage = defineCall({
  method: 'DELETE',
  path: '/api/salons/:id/images/:fileName',
  summary: 'Remove an image. One that is an address is named by the last part of it',
  access: ['salon_owner'],
  changes: ['salons'],
  params: z.extend(byId, { fileName: imageName }),
});
