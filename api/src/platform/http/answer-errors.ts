import { ApiError } from '@nikhaar/contract';
import type { Middleware } from 'koa';
import type { Logger } from 'pino';
import { isDatabaseAway, isDatabaseFull } from '../db/dialect';
import { NotReadyError } from '../db/readiness';
import { ShareBusyError } from '../db/shares';
import { logOf } from '../log';
import { StoreError } from '../store/store';
import { jsonInTurns } from './json-in-turns';

function faultOf(error: unknown): ApiError {
  if (isDatabaseFull(error) || (error instanceof StoreError && error.isFull)) {
    const message = 'Our storage is full just now, so nothing was saved. Please try again later.';
    return new ApiError(507, { code: 'storage_full', message });
  }
  if (error instanceof StoreError) {
    const message = 'We cannot reach our stored files just now. Please try again in a moment.';
    return new ApiError(503, { code: 'storage_away', message });
  }
  if (error instanceof ShareBusyError) {
    const message = 'Earlier requests are still being answered. Please try again in a moment.';
    return new ApiError(503, { code: 'busy', message }, { retry_after: 5 });
  }
  if (isDatabaseAway(error) || error instanceof NotReadyError) {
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
      ctx.type = 'json';
      // A refused import carries its whole report.
      ctx.body = await jsonInTurns({ message, code, errors, ...extra });
    }
  };
}
