import { Router } from '@koa/router';
import { ApiError, UPLOADED_IMAGES_PATH } from '@nikhaar/contract';
import type { Middleware } from 'koa';
import { checkReady } from './db/readiness';
import { serveImage } from './features/images/serve';
import { answerErrors } from './http/answer-errors';
import type { Services } from './http/handle';
import { openApiDocument } from './http/openapi';
import { createRouter } from './http/router';
import { refuseForeignWrites } from './http/same-origin';
import { emit } from './reactions';
import { ROUTES } from './routes';

const API_PATH = /^\/(api(\/|$)|uploads\/|healthz$|readyz$)/;

export function isApiPath(path: string): boolean {
  return API_PATH.test(path);
}

/** The whole API as one middleware. Requests for other paths pass through it untouched. */
export function createApi(services: Services): Middleware {
  const router = new Router();
  let description: object | undefined;

  router.use(answerErrors(services.log), refuseForeignWrites(services.config));
  router.get('/healthz', (ctx) => {
    ctx.body = { status: 'alive' };
  });
  router.get('/readyz', async (ctx) => {
    await checkReady(services.db);
    ctx.body = { status: 'ready' };
  });
  router.get('/api/openapi.json', (ctx) => {
    description ??= openApiDocument(ROUTES.map((route) => route.call));
    ctx.body = description;
  });
  router.get(`${UPLOADED_IMAGES_PATH}/:file`, serveImage(services.store));
  router.use(createRouter(ROUTES, services, emit).routes());
  router.all('/{*path}', (ctx) => {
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
