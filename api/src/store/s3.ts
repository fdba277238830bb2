import { setTimeout } from 'node:timers/promises';
import { S3mini, S3ServiceError } from 's3mini';
import { checkedKey, checkedPrefix, isKey, type Store, StoreError } from './store';

const TIMEOUT_MS = 15_000;
const RETRY_PAUSES_MS = [100, 400];
const INSUFFICIENT_STORAGE = 507;

export interface S3Settings {
  /** The bucket's own address. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

/** Every operation here can be repeated, and S3 asks for that after a 5xx or a dropped connection. */
async function attempt<Result>(operation: () => Promise<Result>): Promise<Result> {
  for (let tries = 0; ; tries++) {
    try {
      return await operation();
    } catch (error) {
      const { name, message } = error as Error;
      const status = error instanceof S3ServiceError ? error.status : undefined;
      const isFull = status === INSUFFICIENT_STORAGE;
      const mayPass = (status ?? 500) >= 500 && !isFull && name !== 'TimeoutError';
      const pause = mayPass && RETRY_PAUSES_MS[tries];
      if (!pause) throw new StoreError(`Cannot use the bucket at S3_URL: ${message}`, isFull);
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
      const content = await attempt(() => bucket.getObjectArrayBuffer(key));
      return content && Buffer.from(content);
    },
    async put(key, content): Promise<void> {
      checkedKey(key);
      await attempt(async () => (await bucket.putObject(key, content)).arrayBuffer());
    },
    async remove(key): Promise<void> {
      checkedKey(key);
      await attempt(() => bucket.deleteObject(key));
    },
    async list(prefix): Promise<string[]> {
      checkedPrefix(prefix);
      const objects = await attempt(() => bucket.listObjects('/', prefix));
      if (!objects) throw new StoreError('The bucket at S3_URL does not exist.');
      return objects
        .map(({ Key }) => Key)
        .filter(isKey)
        .sort();
    },
  };
}
