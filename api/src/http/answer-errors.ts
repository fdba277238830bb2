import { ApiError } from '@nikhaar/contract';
import type { Middleware } from 'koa';
import type { Logger } from 'pino';
import { isDatabaseAway } from '../db/dialect';
import { logOf } from '../log';

function faultOf(error: unknown): ApiError {
  if (isDatabaseAway(error)) {
    const message = 'We cannot reach our database just now. Please try again in a moment.';
    return new ApiError(503, { code: 'database_away', message }, { retry_after: 5 });
  }
  return new ApiError(500, {
    code: 'internal',
    message: 'Something went wrong on our side. Please try again.',
  });
}

/** Sends refusals as they are. Anything else is logged, and the caller learns nothing of it. */
export function answerErrors(log: Logger): Middleware {
  return async (ctx, next) => {
    try {
      await next();
    } catch (error) {
      if (!(error instanceof ApiError))
        logOf(ctx, log).error({ err: error, method: ctx.method, path: ctx.path }, 'Call failed');
      const { status, message, code, errors, extra } = error instanceof ApiError ? error : faultOf(error);
      if (extra && 'retry_after' in extra) ctx.set('Retry-After', String(extra.retry_after));
      ctx.status = status;
      ctx.body = { message, code, errors, ...extra };
    }
  };
}
