export const UPLOADED_IMAGES_PATH = '/uploads/salon-images';

export const FULL_IMAGE_WIDTH = 1600;
const SMALLER_WIDTHS = [400, 800, 1200];

/** A salon's `images` may also hold addresses, which have no other sizes and no file of ours. */
export function isUploadedImage(image: string): boolean {
  return /^[\da-f]{32}\.webp$/.test(image);
}

/** The files kept for an uploaded image. The widest bears the image's own name. */
export function sizesOfImage(image: string): { file: string; width: number }[] {
  return [
    ...SMALLER_WIDTHS.map((width) => ({ file: image.replace('.', `-${width}.`), width })),
    { file: image, width: FULL_IMAGE_WIDTH },
  ];
}
