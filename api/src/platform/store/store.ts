/**
 * Where files are kept: uploads under `uploads/`, released remotes under `remotes/`. A key is a path of at
 * least two parts, such as `uploads/salon-images/a.webp`. A store that fails throws a `StoreError`.
 */
export interface Store {
  /** Null when the key holds nothing. */
  get: (key: string) => Promise<Buffer | null>;
  /** Atomic: a reader sees the old content or the new, and a failure leaves the old. */
  put: (key: string, content: Buffer | string) => Promise<void>;
  /** Every key that starts with the prefix, sorted. The prefix names at least a folder, as `remotes/` does. */
  list: (prefix: string) => Promise<string[]>;
  /** Succeeds when the key holds nothing. */
  remove: (key: string) => Promise<void>;
}

export class StoreError extends Error {
  constructor(
    message: string,
    /** Whether the store works, but has no room. */
    readonly isFull = false,
  ) {
    super(message);
  }
}

// No part starts with a dot, which rules out `..` and leaves such names free for drafts.
const KEY = /^[\w-]+(\/[\w@~+-][\w@~+.-]*)+$/;

export function isKey(key: string): boolean {
  return KEY.test(key);
}

export function checkedKey(key: string): string {
  if (!isKey(key)) throw new TypeError(`${JSON.stringify(key)} is not a key of the store`);
  return key;
}

export function checkedPrefix(prefix: string): string {
  checkedKey(`${prefix}x`);
  return prefix;
}
