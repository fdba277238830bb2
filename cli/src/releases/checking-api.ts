import { type Config, createApi, openDatabase, openStore, readConfig, seedIfEmpty } from '@nikhaar/api';
import { getSite } from '@nikhaar/contract';
import Koa from 'koa';
import { pino } from 'pino';
import { listen } from '../serve/listen';
import { withScratchFolder } from './scratch-folder';

const PROBE_TIMEOUT_MS = 2000;

interface Api {
  url: string;
  stop?: () => Promise<void>;
}

function answers(url: string): Promise<boolean> {
  return fetch(url + getSite.path, { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) }).then(
    async (response) => (await response.text()) !== '' && response.ok,
    () => false,
  );
}

/** The site's own database is left alone: opening it from a newer checkout would migrate it. */
async function startDemoApi(folder: string, { content }: Config): Promise<Api> {
  const config = { ...readConfig({ DATA_DIR: folder, PORT: '0', DEMO: 'true' }), content };
  const db = await openDatabase(config);
  await seedIfEmpty(db, Date.now(), () => {});
  const api = createApi({
    db,
    store: openStore(config),
    config,
    log: pino({ level: 'error' }),
    clock: Date.now,
  });
  const { server, url } = await listen(config);
  server.on('request', new Koa().use(api).callback());

  async function stop(): Promise<void> {
    server.close().closeAllConnections();
    await db.destroy();
  }
  return { url, stop };
}

async function findApi(folder: string, config: Config): Promise<Api> {
  const url = config.apiUrl ?? config.publicUrl;
  if (url && (await answers(url))) {
    console.log(`Rendering its public pages against ${url}…`);
    return { url };
  }
  console.log(`Rendering its public pages against demo data${url ? `, as ${url} does not answer` : ''}…`);
  return startDemoApi(folder, config);
}

/** Gives `work` a way to ask for an API to render against: the site's if it is named and up, or else a demo. */
export function withCheckingApi<Result>(
  config: Config,
  work: (api: () => Promise<string>) => Promise<Result>,
): Promise<Result> {
  return withScratchFolder(async (folder) => {
    let api: Api | undefined;
    try {
      return await work(async () => {
        api ??= await findApi(folder, config);
        return api.url;
      });
    } finally {
      await api?.stop?.();
    }
  });
}
