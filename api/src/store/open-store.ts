import type { Config } from '../config';
import { diskStore } from './disk';
import type { Store } from './store';

export function openStore({ dataDir }: Config): Store {
  return diskStore(dataDir);
}
