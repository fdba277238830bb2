import { setTimeout } from 'node:timers/promises';
import { S3mini, S3ServiceError } from 's3mini';
import { checkedKey, checkedPrefix, isKey, type Store, StoreError } from './store';

const TIMEOUT_MS = 15_000;
const RETRY_PAUSES_MS = [100, 400];
/** A rate is counted by the second, so the last try is more than one after the first. */
const THROTTLED_PAUSES_MS = [300, 1000];
const NOT_FOUND = 404;
const TOO_MANY_REQUESTS = 429;
const INSUFFICIENT_STORAGE = 507;
const NO_BUCKET = 'The bucket at S3_URL does not exist.';

export interface S3Settings {
  /** The bucket's own address. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

/** Only the body says which is missing. S3mini reads its code under one content type, and servers use several. */
function isMissing(what: 'bucket' | 'file', error: unknown): boolean {
  if (!(error instanceof S3ServiceError) || error.status !== NOT_FOUND) return false;
  return what === (error.body?.includes('<Code>NoSuchBucket</Code>') ? 'bucket' : 'file');
}

function ignoreMissingFile(error: unknown): null {
  if (isMissing('file', error)) return null;
  throw error;
}

function pausesAfter({ name }: Error, status = 500): number[] {
  if (status === TOO_MANY_REQUESTS) return THROTTLED_PAUSES_MS;
  return status >= 500 && status !== INSUFFICIENT_STORAGE && name !== 'TimeoutError' ? RETRY_PAUSES_MS : [];
}

/** Every operation here can be repeated, and S3 asks for that after a 429, a 5xx or a dropped connection. */
async function attempt<Result>(operation: () => Promise<Result>): Promise<Result> {
  for (let tries = 0; ; tries++) {
    try {
      return await operation();
    } catch (error) {
      if (isMissing('bucket', error)) throw new StoreError(NO_BUCKET);
      const status = error instanceof S3ServiceError ? error.status : undefined;
      const pause = pausesAfter(error as Error, status)[tries];
      if (!pause) {
        const message = `Cannot use the bucket at S3_URL: ${(error as Error).message}`;
        throw new StoreError(message, status === INSUFFICIENT_STORAGE);
      }
      await setTimeout(pause);
    }
  }
}

/** Keeps each key as an object. It knows only the credentials that it is given, and asks nowhere for others. */
export function s3Store({ url, ...access }: S3Settings): Store {
  const bucket = new S3mini({ ...access, endpoint: url, requestAbortTimeout: TIMEOUT_MS });

  return {
    async get(key): Promise<Buffer | null> {
      checkedKey(key);
      // The other ways to get an object answer null to every 404.
      const content = await attempt(() =>
        bucket.getObjectRaw(key).then((answer) => answer.arrayBuffer(), ignoreMissingFile),
      );
      return content && Buffer.from(content);
    },
    async put(key, content): Promise<void> {
      checkedKey(key);
      await attempt(async () => (await bucket.putObject(key, content)).arrayBuffer());
    },
    async remove(key): Promise<void> {
      checkedKey(key);
      await attempt(() => bucket.deleteObject(key).catch(ignoreMissingFile));
    },
    async list(prefix): Promise<string[]> {
      checkedPrefix(prefix);
      const objects = await attempt(() => bucket.listObjects('/', prefix));
      if (!objects) throw new StoreError(NO_BUCKET);
      return objects
        .map(({ Key }) => Key)
        .filter(isKey)
        .sort();
    },
  };
}
