import { once } from 'node:events';
import Koa from 'koa';
import { createApi } from '../app';
import { readConfig } from '../platform/config/config';
import { connect } from '../platform/db/connect';
import { openDatabase } from '../platform/db/open-database';
import { createLog } from '../platform/log';
import { openStore } from '../platform/store/open-store';

/** Serves the API on a free loopback port. */
export async function serveApi(env, clock, open = openDatabase) {
  const config = readConfig(env);
  await (await open(config)).destroy();
  const db = connect(config, config.databaseWaits);
  const store = openStore(config);
  const log = createLog(env.LOG_LEVEL ?? 'error');
  const server = new Koa().use(createApi({ db, store, config, log, clock })).listen(0, '127.0.0.1');
  await once(server, 'listening');

  async function close() {
    server.closeAllConnections();
    server.close();
    await db.destroy();
  }
  return { url: `http://127.0.0.1:${server.address().port}`, db, store, config, close };
}
