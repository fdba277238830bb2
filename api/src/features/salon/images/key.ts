/** The store's key for an image file. Names are the API's own, never a caller's, and each is written once. */
export function keyOfImage(file: string): string {
  return `uploads/salon-images/${file}`;
}
