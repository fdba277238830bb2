import type { Context, Middleware } from 'koa';
import type { Metrics } from './metrics';

const FILE_PATH = /^\/(assets|remotes|images|fonts|uploads)\//;
const PROBE_PATH = /^\/(healthz|readyz)$/;
/** What nginx writes when the client went away before the answer. */
const CLIENT_LEFT = 499;

/** One of a fixed set of names, so that no visitor can make the metrics grow. */
function routeOf(ctx: Context): string {
  if (FILE_PATH.test(ctx.path)) return 'file';
  return (
    ctx.state.route ?? (PROBE_PATH.test(ctx.path) ? ctx.path : ctx.path.startsWith('/api/') ? 'api' : 'page')
  );
}

/** Logs and counts each request when it ends. Files and probes that succeed are logged only at debug. */
export function observe(metrics: Metrics | undefined, level: 'info' | 'debug'): Middleware {
  return (ctx, next) => {
    const started = performance.now();
    const { method, path, res } = ctx;
    metrics?.open.inc();

    res.once('close', () => {
      const ms = Math.round((performance.now() - started) * 10) / 10;
      const status = res.writableFinished ? res.statusCode : CLIENT_LEFT;
      const route = routeOf(ctx);
      metrics?.open.dec();
      metrics?.durations.observe({ method, route, status }, ms / 1000);

      const isRoutine = status < 400 && (route === 'file' || PROBE_PATH.test(path));
      ctx.state.log[isRoutine ? 'debug' : level]({ method, path, status, ms, ip: ctx.ip }, 'Request');
    });
    return next();
  };
}
