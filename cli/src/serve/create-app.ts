import type { RequestListener } from 'node:http';
import Koa, { type Context, type Middleware } from 'koa';
import type { Logger } from 'pino';

export function createApp(log: Logger, middleware: Middleware[]): RequestListener {
  const app = new Koa();
  app.on('error', (error: Error & { expose?: boolean; headerSent?: boolean }, ctx?: Context) => {
    // The others are a client's own mistake, or a client that went away.
    if (!error.expose && !error.headerSent) (ctx?.state.log ?? log).error({ err: error }, 'Request failed');
  });
  for (const each of middleware) app.use(each);
  return app.callback();
}
