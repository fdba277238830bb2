import { setFlagsFromString } from 'node:v8';
import {
  type Config,
  checkStore,
  connect,
  createApi,
  currentCatalogue,
  describeApi,
  openDatabase,
  openStore,
  startWorker,
} from '@nikhaar/api';
import { LIVE_CALLS_KEY } from '@nikhaar/contract';
import { callFieldsIn } from '@nikhaar/contract/openapi';
import type { Middleware } from 'koa';
import type { Logger } from 'pino';
import { isDemoByDefault, prepareDemo } from '../demo-mode';
import { setupAdvice } from '../setup-advice';
import { createApp } from './create-app';
import { identify } from './identify';
import { listen } from './listen';
import type { Metrics } from './metrics';
import { observe } from './observe';
import { drain } from './shutdown';

export interface ApiPart {
  middleware: Middleware;
  /** Where this process's web server calls the API. */
  url: string;
  isDemo: boolean;
  /** Whether it is a demo that nobody asked for. */
  isLocalDemo: boolean;
  /** What the operator has still to set up. */
  advice: string[];
  /** Settles once no search has to wait for the catalogue. */
  warm: Promise<unknown>;
  stop: () => Promise<void>;
}

interface Options {
  config: Config;
  log: Logger;
  metrics: Metrics | undefined;
  siteUrl: string;
  local: boolean;
}

/** Opens the database, and starts the API and its worker. */
export async function startApi({ config, log, metrics, siteUrl, local }: Options): Promise<ApiPart> {
  // Where memory is plentiful V8 lets the heap reach four times what is live, and the API keeps a lot live.
  setFlagsFromString('--heap-growing-percent=40');
  const store = openStore(config);
  await checkStore(store);
  // Migrating and seeding may take any time, so they do not use the connections that serve calls.
  const preparing = await openDatabase(config, { report: console.log });
  const byDefault = local && isDemoByDefault(config);
  const demo = await prepareDemo(preparing, config, byDefault).finally(() => preparing.destroy());
  const db = connect(config, config.databaseWaits);
  metrics?.watchDatabase(db);
  const advice = demo ? [] : await setupAdvice(db, config);
  const services = { db, store, config: { ...config, demo }, log, clock: Date.now };
  const middleware = createApi(services);
  await store.put(LIVE_CALLS_KEY, JSON.stringify(callFieldsIn(describeApi())));

  // Pages call the API at a loopback port of its own. It can believe the visitor's address that they pass
  // on, whatever the site's port trusts, and it outlasts that port so that pages in flight can finish.
  const inner = await listen({ host: '127.0.0.1', port: 0 });
  inner.server.on(
    'request',
    createApp(log, [identify(['loopback'], log), observe(metrics, 'debug'), middleware]),
  );
  const stopWorker = startWorker(services, siteUrl);
  // The worker shares this read. It logs a failure, and tries again.
  const warm = currentCatalogue(db).catch(() => undefined);

  async function stop(): Promise<void> {
    await Promise.all([drain(inner.server), stopWorker()]);
    await db.destroy();
  }
  return { middleware, url: inner.url, isDemo: demo, isLocalDemo: demo && byDefault, advice, warm, stop };
}
