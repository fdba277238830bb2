export { createApi } from './app';
export { type Config, readConfig, StartError } from './config';
export { DEMO_PASSWORD, DEMO_USERNAMES } from './demo/logins';
export { createUser } from './features/accounts/create-user';
export { startWorker } from './features/messages/worker';
export type { Services } from './http/handle';
export { holdsDemo, openDatabase, seedIfEmpty } from './open-database';
export { openStore } from './store/open-store';
export { type Store, StoreError } from './store/store';
