/** The server must wait for a page's data to put it in the HTML. A browser shows skeletons meanwhile. */
export async function awaitOnServer(...prefetches: Promise<void>[]): Promise<void> {
  if (typeof document === 'undefined') await Promise.all(prefetches);
}
