import {
  type Config,
  createApi,
  networkOf,
  openDatabase,
  openStore,
  readConfig,
  seedIfEmpty,
} from '@nikhaar/api';
import { adoptBuilds, createWeb } from '@nikhaar/shell/server';
import Koa from 'koa';
import { pino } from 'pino';
import { listen } from '../serve/listen';
import { securityHeaders } from '../serve/security-headers';

export interface DemoSite {
  url: string;
  /** Makes the site serve the pages of this built remote, and of no other. */
  serve: (build: string) => Promise<void>;
  stop: () => Promise<void>;
}

/** A throwaway site on demo data. The real site's database is left alone: a newer checkout would migrate it. */
export async function startDemoSite(folder: string, { content }: Config): Promise<DemoSite> {
  const config = {
    ...readConfig({ DATA_DIR: folder, PORT: '0', DEMO: 'true', RATE_LIMITS: 'off' }),
    content,
  };
  const [db, store] = [await openDatabase(config), openStore(config)];
  await seedIfEmpty(db, Date.now(), () => {});
  const { server, url } = await listen(config);
  const app = new Koa()
    .use(securityHeaders(config))
    .use(createApi({ db, store, config, log: pino({ level: 'error' }), clock: Date.now }))
    // A page that fails here is tried again in the browser, which is the one that the check listens to.
    .use(createWeb({ store, apiUrl: url, networkOf, onError: () => {} }));
  app.silent = true;
  server.on('request', app.callback());

  return {
    url,
    serve: async (build) => void (await adoptBuilds(store, [build], Date.now())),
    async stop(): Promise<void> {
      server.close().closeAllConnections();
      await db.destroy();
    },
  };
}
