import type { RouterMiddleware } from '@koa/router';
import type { Config } from '../../config';
import { notFound } from '../../http/refusals';
import { imageStore } from './store';

const STORED_FILE = /^[\da-f]{32}(-\d{3,4})?\.webp$/;

export function serveImage(config: Config): RouterMiddleware {
  const store = imageStore(config);
  return async (ctx) => {
    const { file = '' } = ctx.params;
    const content = STORED_FILE.test(file) && (await store.get(file));
    if (!content) throw notFound('Image');

    ctx.set('Cache-Control', 'public, max-age=31536000, immutable');
    ctx.set('X-Content-Type-Options', 'nosniff');
    ctx.type = 'image/webp';
    ctx.body = content;
  };
}
