import { type Config, holdsDemo, type Resources, StartError, seedIfEmpty } from '@nikhaar/api';
import type { Middleware } from 'koa';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/;
const PROXY_HEADERS = [
  'Forwarded',
  'X-Forwarded-For',
  'X-Forwarded-Host',
  'X-Forwarded-Proto',
  'X-Real-IP',
  'Via',
];

/** A demo's passwords are public, so it is the default only where nobody else can reach it. */
export function isDemoByDefault({ demo, databaseUrl, host }: Config): boolean {
  return demo === undefined && !databaseUrl && LOOPBACK.test(host);
}

/** Keeps a demo that nobody asked for from being published through a proxy or a tunnel. */
export const refuseProxied: Middleware = async (ctx, next) => {
  if (LOOPBACK.test(ctx.hostname) && !PROXY_HEADERS.some((name) => ctx.get(name))) return next();
  ctx.status = 403;
  ctx.body = {
    code: 'local_demo',
    message:
      'This demo answers only on its own machine. Set DEMO=true to publish it, or DEMO=false for a real site.',
  };
};

/** Seeds an empty database when a demo is wanted, and says whether the site is one. */
export async function prepareDemo(db: Resources['db'], config: Config, byDefault: boolean): Promise<boolean> {
  if (config.demo || byDefault) {
    await seedIfEmpty(db, Date.now(), () => console.log('Adding demo data…'));
    return config.demo ?? holdsDemo(db);
  }
  if (await holdsDemo(db)) {
    throw new StartError(
      'This database holds a demo, whose passwords are public. Set DEMO=true to serve it, or use another DATA_DIR or DATABASE_URL.',
    );
  }
  return false;
}
