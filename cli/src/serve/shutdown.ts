import { once } from 'node:events';
import type { Server } from 'node:http';
import type { Middleware } from 'koa';

const GRACE_MS = 20_000;
const SWEEP_MS = 50;

/** Aborts at the first SIGINT or SIGTERM. The same signal again ends the process at once. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stopping.abort());
  return stopping.signal;
}

/** Tells a load balancer to look elsewhere, and clients to reconnect, once the process is stopping. */
export function announceStop(stopping: AbortSignal): Middleware {
  return async (ctx, next) => {
    if (stopping.aborted) ctx.set('Connection', 'close');
    if (ctx.path === '/healthz') ctx.body = { status: 'alive' };
    else if (ctx.path === '/readyz' && stopping.aborted) {
      ctx.status = 503;
      ctx.body = { status: 'stopping' };
    } else return next();
    ctx.set('Cache-Control', 'no-store');
  };
}

/** Takes no more connections, and waits for the requests in flight. */
export async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  // A kept-alive connection would otherwise outlast its request.
  const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}
