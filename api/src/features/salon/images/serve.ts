import type { RouterMiddleware } from '@koa/router';
import { notFound } from '../../../platform/http/refusals';
import type { Store } from '../../../platform/store/store';
import { keyOfImage } from './key';

const STORED_FILE = /^[\da-f]{32}(-\d{3,4})?\.webp$/;

export function serveImage(store: Store): RouterMiddleware {
  return async (ctx) => {
    const { file = '' } = ctx.params;
    const content = STORED_FILE.test(file) && (await store.get(keyOfImage(file)));
    if (!content) throw notFound('Image');

    ctx.set('Cache-Control', 'public, max-age=31536000, immutable');
    ctx.set('X-Content-Type-Options', 'nosniff');
    ctx.type = 'image/webp';
    ctx.body = content;
  };
}
