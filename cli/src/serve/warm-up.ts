import type { Middleware } from 'koa';

/** Keeps a load balancer away until the process is warm. Whoever comes anyway is served. */
export function notReadyUntil(warm: Promise<unknown>): Middleware {
  let isWarm = false;
  void warm.then(() => {
    isWarm = true;
  });
  return async (ctx, next) => {
    if (isWarm || ctx.path !== '/readyz') return next();
    ctx.status = 503;
    ctx.body = { status: 'starting' };
    ctx.set({ 'Cache-Control': 'no-store', 'Retry-After': '2' });
  };
}
