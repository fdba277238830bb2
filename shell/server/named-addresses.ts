import {
  DAY_MS,
  FOUND_COOKIE,
  FOUND_PARAM,
  findAddress,
  foundMark,
  inLanguage,
  isApiError,
  PLACES_FOUND,
  splitLanguage,
} from '@nikhaar/contract';
import { setCookie } from '@nikhaar/releases';
import type { Middleware } from 'koa';
import { apiClient, headersOf } from './visitor-cache';

/** Some apps encode the sign. */
const NAMED_ADDRESS = /^\/(?:@|%40)([^/]+)(?:\/([^/]*)\/?)?$/;
const MARK = /^\d{1,10}\.[a-z]{1,20}$/;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Sends a visitor from a salon's named address to its page, and notes which link they came by. */
export function namedAddresses(apiUrl: string, isSecure: boolean): Middleware {
  return async (ctx, next) => {
    const mark = new URLSearchParams(ctx.querystring).get(FOUND_PARAM);
    if (mark && MARK.test(mark)) setCookie(ctx, FOUND_COOKIE, mark, DAY_MS, isSecure);

    const { language, path } = splitLanguage(ctx.path);
    const [, name, place] = NAMED_ADDRESS.exec(path) ?? [];
    if (!name) return next();

    ctx.set('Cache-Control', 'no-store');
    try {
      const found = await apiClient(apiUrl, headersOf(ctx))(findAddress, { params: { name: decoded(name) } });
      const way = PLACES_FOUND.find((each) => each === place?.toLowerCase()) ?? 'link';
      setCookie(ctx, FOUND_COOKIE, foundMark(found.salon_id, way), DAY_MS, isSecure);
      ctx.redirect(inLanguage(language, found.path) + ctx.search);
    } catch (error) {
      if (isApiError(error, 404) || isApiError(error, 400)) return next();
      // "Not found" would tell somebody in front of a poster that the salon has gone.
      ctx.status = 503;
      ctx.set('Retry-After', '5');
      ctx.body = 'The site is busy just now. Please reload this page in a moment.';
    }
  };
}
