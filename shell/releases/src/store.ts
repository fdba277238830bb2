/** What releases need of the site's file store. A write is atomic, and the next read or list anywhere sees it. */
export interface Store {
  /** Null when the key holds nothing. */
  get: (key: string) => Promise<Buffer | null>;
  put: (key: string, content: Buffer | string) => Promise<void>;
  list: (prefix: string) => Promise<string[]>;
  remove: (key: string) => Promise<void>;
}

/** A release that cannot go ahead, and why. Nothing has changed. */
export class ReleaseError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const AT_ONCE = 16;

/** Works through many keys without opening a file or a connection for all of them together. */
export async function inBatches<Item>(items: Item[], work: (item: Item) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < items.length; start += AT_ONCE) {
    const results = await Promise.allSettled(items.slice(start, start + AT_ONCE).map(work));
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) throw failure.reason;
  }
}
