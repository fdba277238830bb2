import type { Config } from '../config/config';
import { diskStore } from './disk';
import { s3Store } from './s3';
import type { Store } from './store';

export function openStore({ s3, dataDir }: Config): Store {
  return s3 ? s3Store(s3) : diskStore(dataDir);
}

/** Finds a wrong address, bucket or key now, and not at the first upload. */
export async function checkStore(store: Store): Promise<void> {
  await store.list('uploads/none/');
}
