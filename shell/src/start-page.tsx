import { inLanguage, ownerOf, splitLanguage } from '@nikhaar/contract';
import { createLocale, queryClientContext } from '@nikhaar/shared-ui/singleton';
import { hydrate, QueryClientProvider } from '@tanstack/react-query';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, type RouteObject, RouterContextProvider, RouterProvider } from 'react-router';
import { loadLocale } from './language/locales';
import { nextTask } from './next-task';
import { APP_ID, type PageState, STATE_ID } from './page-state';
import { createQueryClient } from './query-client';
import { pageAt } from './remotes/browser-pages';
import { prefetchLinks } from './remotes/prefetch-links';
import { reportErrors } from './remotes/report-errors';
import { sendSighting } from './remotes/sightings';
import { createRoutes, PAGES_ID } from './routes';

const PAGE_TAGS =
  'title, meta[name=description], meta[name=robots], meta[property], link[rel=canonical], link[hreflang]';

/** Takes over the page that the server sent. */
export async function startPage(): Promise<void> {
  const container = document.getElementById(APP_ID) as HTMLElement;
  const state: PageState = JSON.parse(document.getElementById(STATE_ID)?.textContent ?? '');
  const { registry, queries, loaderData } = state;
  const report = reportErrors(state);
  const queryClient = createQueryClient();
  hydrate(queryClient, queries);
  const { language } = splitLanguage(location.pathname);
  // If its catalogue does not arrive, the frame is better in English than not at all.
  const loadingLocale = loadLocale(language).catch(() => null);
  const load = (pathname: string): Promise<RouteObject | undefined> =>
    pageAt(splitLanguage(pathname).path, registry, queryClient, language).catch((error: unknown) => {
      report(error, pathname);
      throw error;
    });

  // Hydration needs the page's code first. Without it the router starts afresh, and shows the failure.
  const loadingPage =
    loaderData &&
    load(location.pathname).then(
      (page) => (page ? [page] : []),
      () => null,
    );
  const locale = await loadingLocale;
  const first = locale && (await loadingPage);

  await nextTask();
  const router = createBrowserRouter(
    createRoutes(registry, first ?? [], locale ?? createLocale(language, [])),
    {
      basename: inLanguage(language, '/'),
      hydrationData: first && loaderData ? { loaderData } : undefined,
      getContext: () => new RouterContextProvider(new Map([[queryClientContext, queryClient]])),
      async patchRoutesOnNavigation({ path, patch }): Promise<void> {
        const page = await load(path);
        if (page) patch(PAGES_ID, [page]);
      },
    },
  );
  // The server has counted the first page.
  router.subscribe(({ location }) =>
    sendSighting(ownerOf(registry, splitLanguage(location.pathname).path)?.remote),
  );
  const app = (
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} onError={(error, { location }) => report(error, location.pathname)} />
    </QueryClientProvider>
  );

  if (first) {
    // In a transition React yields every few milliseconds, so a slow phone goes on scrolling meanwhile.
    startTransition(() => void hydrateRoot(container, app));
  } else {
    // Only hydration adopts the server's head tags. Left there, they would outlive their page.
    for (const tag of document.head.querySelectorAll(PAGE_TAGS)) tag.remove();
    createRoot(container).render(app);
  }
  prefetchLinks(load);
}
