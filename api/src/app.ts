import { Router } from '@koa/router';
import { ApiError, UNKNOWN_CALL_HEADER, UPLOADED_IMAGES_PATH } from '@nikhaar/contract';
import { openApiDocument } from '@nikhaar/contract/openapi';
import type { Middleware } from 'koa';
import { viewerOf } from './features/identity';
import { serveImage } from './features/salon';
import { checkReady } from './platform/db/readiness';
import { answerErrors } from './platform/http/answer-errors';
import type { Resources } from './platform/http/handle';
import { createRouter } from './platform/http/router';
import { refuseForeignWrites } from './platform/http/same-origin';
import { emit } from './reactions';
import { ROUTES } from './routes';

const API_PATH = /^\/(api(\/|$)|uploads\/|healthz$|readyz$)/;

export function isApiPath(path: string): boolean {
  return API_PATH.test(path);
}

let description: object | undefined;

export function describeApi(): object {
  description ??= openApiDocument(ROUTES.map((route) => route.call));
  return description;
}

/** The whole API as one middleware. Requests for other paths pass through it untouched. */
export function createApi(resources: Resources): Middleware {
  const router = new Router();

  router.use(answerErrors(resources.log), refuseForeignWrites(resources.config));
  router.get('/healthz', (ctx) => {
    ctx.body = { status: 'alive' };
  });
  router.get('/readyz', async (ctx) => {
    await checkReady(resources.db);
    ctx.body = { status: 'ready' };
  });
  router.get('/api/openapi.json', (ctx) => {
    ctx.body = describeApi();
  });
  router.get(`${UPLOADED_IMAGES_PATH}/:file`, serveImage(resources.store));
  router.use(createRouter(ROUTES, resources, { emit, viewerOf }).routes());
  router.all('/{*path}', (ctx) => {
    ctx.set(UNKNOWN_CALL_HEADER, 'true');
    throw new ApiError(404, { code: 'not_found', message: `The API has no ${ctx.method} call at this path` });
  });

  // The router adds its own fields to the context, and its type asks for them beforehand.
  const dispatch = router.routes() as Middleware;
  return (ctx, next) => {
    if (!isApiPath(ctx.path)) return next();
    ctx.set('Cache-Control', 'no-store');
    return dispatch(ctx, next);
  };
}
