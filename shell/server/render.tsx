import { text } from 'node:stream/consumers';
import { inLanguage, splitLanguage } from '@nikhaar/contract';
import { queryClientContext } from '@nikhaar/shared-ui/singleton';
import { type QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { prerenderToNodeStream } from 'react-dom/static';
import {
  createStaticHandler,
  createStaticRouter,
  type RouteObject,
  RouterContextProvider,
  StaticRouterProvider,
} from 'react-router';
import { ServerStyleSheet } from 'styled-components';
import { APP_ID } from '../src/page-state';
import { type Markup, splitHead } from './document';

export interface Rendered extends Markup {
  status: number;
  loaderData: Record<string, unknown>;
}

/** Runs the loaders and renders, or gives a loader's redirect. It throws whatever a loader or a component throws. */
export async function render(
  url: URL,
  routes: RouteObject[],
  queryClient: QueryClient,
): Promise<Rendered | Response> {
  const handler = createStaticHandler(routes, {
    basename: inLanguage(splitLanguage(url.pathname).language, '/'),
  });
  const requestContext = new RouterContextProvider(new Map([[queryClientContext, queryClient]]));
  const context = await handler.query(new Request(url), { requestContext });
  if (context instanceof Response) return context;
  if (context.errors) throw Object.values(context.errors)[0];

  const sheet = new ServerStyleSheet();
  const app = sheet.collectStyles(
    <div id={APP_ID}>
      <QueryClientProvider client={queryClient}>
        <StaticRouterProvider
          router={createStaticRouter(handler.dataRoutes, context)}
          context={context}
          hydrate={false}
        />
      </QueryClientProvider>
    </div>,
  );
  const failures: unknown[] = [];
  const { prelude } = await prerenderToNodeStream(app, { onError: (error) => void failures.push(error) });
  if (failures.length > 0) throw failures[0];

  const { head, body } = splitHead(await text(prelude));
  return {
    head: head + sheet.getStyleTags(),
    body,
    status: context.statusCode,
    loaderData: context.loaderData,
  };
}
