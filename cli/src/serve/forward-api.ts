import { once } from 'node:events';
import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isApiPath } from '@nikhaar/api';
import type { Middleware } from 'koa';

const SILENCE_MS = 60_000;
const OF_ONE_CONNECTION = /^(connection|keep-alive|upgrade|te|expect|proxy-.*)$/;

function passedOn(headers: IncomingHttpHeaders): Record<string, string | string[]> {
  const entries = Object.entries(headers).flatMap(([name, value]) =>
    value === undefined || OF_ONE_CONNECTION.test(name) ? [] : [[name, value]],
  );
  return Object.fromEntries(entries);
}

/** Lets a web server that runs alone answer the API's paths, so that the site has one origin. */
export function forwardApi(apiUrl: string): Middleware {
  const api = new URL(apiUrl);
  const { request } = api.protocol === 'https:' ? https : http;

  return async (ctx, next) => {
    if (!isApiPath(ctx.path)) return next();
    const call = request(api, {
      method: ctx.method,
      path: ctx.path + ctx.search,
      // The visitor's Host is kept for the API's check of a write's Origin.
      headers: { ...passedOn(ctx.headers), ...ctx.state.apiHeaders },
      servername: api.hostname,
      timeout: SILENCE_MS,
    });
    call.on('timeout', () => call.destroy(new Error('The API did not answer')));
    // Before the answer an error is caught below, and after it the answer's own stream fails.
    call.on('error', () => {});
    ctx.res.once('close', () => call.destroy());
    ctx.req.pipe(call);

    try {
      const [answer] = (await once(call, 'response')) as [IncomingMessage];
      const { 'transfer-encoding': _, ...headers } = passedOn(answer.headers);
      ctx.body = answer;
      ctx.status = answer.statusCode ?? 502;
      ctx.set(headers);
    } catch (err) {
      if (ctx.writable) ctx.state.log.error({ err }, 'Cannot reach the API');
      ctx.status = 503;
      ctx.body = { code: 'api_away', message: 'The server is not answering. Please try again in a moment.' };
    }
  };
}
