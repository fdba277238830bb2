/** Above the widest size that the server keeps, also when the photo is upright. */
const LONGEST_SIDE = 2400;
const SMALL_ENOUGH_BYTES = 1024 * 1024;
const SENT_AS_IS = /^image\/(jpeg|png|webp|gif|avif)$/;

async function redraw(file: File): Promise<Blob> {
  // A bitmap comes upright, whichever way the phone was held.
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext('2d');
  if (!context) return file;

  // JPEG has no transparency, which would otherwise turn black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), 'image/jpeg', 0.88));
}

/**
 * A large photo as a smaller JPEG, which spares a slow connection and turns Safari's HEIC into something the
 * server reads. What the browser cannot decode is left for the server to judge.
 */
export async function shrinkPhoto(file: File): Promise<Blob> {
  if (file.size <= SMALL_ENOUGH_BYTES && SENT_AS_IS.test(file.type)) return file;
  return redraw(file).catch(() => file);
}
