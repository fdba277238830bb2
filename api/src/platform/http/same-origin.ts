import type { Middleware } from 'koa';
import type { Config } from '../config/config';
import { notAllowed } from './refusals';

const READS = ['GET', 'HEAD', 'OPTIONS'];

/** Browsers name the origin of every write, so a request without one did not come from another site's page. */
export function refuseForeignWrites({ publicUrl }: Config): Middleware {
  return (ctx, next) => {
    const origin = ctx.get('Origin');
    const isOurs =
      !origin || origin === publicUrl || (URL.canParse(origin) && new URL(origin).host === ctx.host);
    if (isOurs || READS.includes(ctx.method)) return next();
    throw notAllowed('A change cannot be sent from another site', 'foreign_origin');
  };
}
