import { readdirSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { constants } from 'node:zlib';
import {
  createApi,
  DEMO_PASSWORD,
  DEMO_USERNAMES,
  openDatabase,
  openStore,
  readConfig,
  type Services,
  startWorker,
} from '@nikhaar/api';
import { PRODUCT_NAME } from '@nikhaar/contract';
import { adoptBuilds, createWeb } from '@nikhaar/shell/server';
import Koa from 'koa';
import compress from 'koa-compress';
import { pino } from 'pino';
import { isDemoByDefault, prepareDemo, refuseProxied } from './demo-mode';
import { listen } from './listen';
import { securityHeaders } from './security-headers';

const PROJECT = join(import.meta.dirname, '../..');
const SHUTDOWN_GRACE_MS = 5000;

function builtRemotes(): string[] {
  return readdirSync(PROJECT).flatMap((name) =>
    name.startsWith('mfe-') ? [join(PROJECT, name, 'dist')] : [],
  );
}

async function createSite(services: Services, url: string, isLocalDemo: boolean): Promise<RequestListener> {
  const { config, log } = services;
  const remotesDir = join(config.dataDir, 'remotes');
  await adoptBuilds(remotesDir, builtRemotes());

  const app = new Koa();
  app.on('error', (error: Error & { expose?: boolean; headerSent?: boolean }) => {
    // The others are a client's own mistake, or a client that went away.
    if (!error.expose && !error.headerSent) log.error({ err: error }, 'Request failed');
  });
  if (isLocalDemo) app.use(refuseProxied);
  return app
    .use(securityHeaders())
    .use(compress({ br: { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } } }))
    .use(createApi(services))
    .use(
      createWeb({
        remotesDir,
        apiUrl: url,
        onError: (err, path) => log.error({ err, path }, 'Page failed'),
      }),
    )
    .callback();
}

export async function start({ local = false }: { local?: boolean }): Promise<void> {
  const config = readConfig(process.env);
  // The port is taken first, so that a clash stops the start before anything is written.
  const { server, url } = await listen(config);
  const starting: RequestListener = (_, response) =>
    response.writeHead(503, { 'Retry-After': 2 }).end('Starting…');
  server.on('request', starting);

  const db = await openDatabase(config);
  const byDefault = local && isDemoByDefault(config);
  const demo = await prepareDemo(db, config, byDefault);
  const services = {
    db,
    store: openStore(config),
    config: { ...config, demo },
    log: pino({ level: config.logLevel }),
    clock: Date.now,
  };
  const site = await createSite(services, url, demo && byDefault);
  server.off('request', starting).on('request', site);
  const stopWorker = startWorker(services, url);

  function stop(): void {
    const stopped = stopWorker();
    server.close(() => stopped.then(() => db.destroy()));
    setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref();
  }
  process.once('SIGINT', stop).once('SIGTERM', stop);

  console.log(`${PRODUCT_NAME} is ready at ${url}`);
  if (demo) console.log(`Demo logins: ${DEMO_USERNAMES.join(', ')} (password ${DEMO_PASSWORD})`);
}
