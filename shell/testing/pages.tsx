import { inLanguage, SALON_COOKIE, splitLanguage } from '@nikhaar/contract';
import { dismissToast, LocaleContext, queryClientContext } from '@nikhaar/shared-ui/singleton';
import { QueryClientProvider } from '@tanstack/react-query';
import { cleanup, render } from '@testing-library/react';
import { createBrowserRouter, Outlet, RouterContextProvider, RouterProvider } from 'react-router';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { useTestApi } from '../../api/src/testing/test-api';
import { Toaster } from '../src/frame/toaster';
import { loadLocale } from '../src/language/locales';
import { createQueryClient } from '../src/query-client';
import { loadPage } from '../src/remotes/find-page';
import { SHELL_PAGES } from '../src/routes';
import { SessionProvider } from '../src/session/session-provider';
import { userQuery } from '../src/session/user-query';
import { createNetwork } from './network';

/** What the shell puts around every page, less its header, footer and guard. */
function Frame() {
  return (
    <>
      <SessionProvider>
        <main>
          <Outlet />
        </main>
      </SessionProvider>
      <Toaster />
    </>
  );
}

const Blank = () => null;

function routerOf(routes, queryClient, language) {
  const lazyOf = (route) => async () => {
    const { element, loader } = await loadPage(routes === SHELL_PAGES ? 'shell' : 'remote', route, language);
    return { element, loader };
  };
  // Another package's page stays blank. A test can still check the address.
  const children = [
    ...routes.map((route) => ({ path: route.path, lazy: lazyOf(route) })),
    { path: '*', Component: Blank },
  ];
  return createBrowserRouter([{ Component: Frame, HydrateFallback: Blank, children }], {
    basename: inLanguage(language, '/'),
    getContext: () => new RouterContextProvider(new Map([[queryClientContext, queryClient]])),
  });
}

/** Routes with one page at `/`, for a component that belongs to no remote. */
export const pageOf = (Component) => [{ path: '/', lazy: async () => ({ Component }) }];

/**
 * Gives a test file its own API, and `open`, which shows one of `routes` to a person from `api.signIn` or to a visitor.
 * `open` answers with the page's network, whose `faults` may be set from the start or later.
 * An address under `/hi` or `/mr` gives that language.
 * The page's clock starts where the API's stands. An error in the console fails the test.
 */
export function usePages(routes, settings) {
  const api = useTestApi(settings);
  let close;

  async function open(address, person = api.visitor(), faults = {}) {
    await close?.();
    vi.setSystemTime(api.now);
    history.replaceState(null, '', address);
    const network = createNetwork(api.url, person);
    vi.stubGlobal('fetch', network.fetch);

    const queryClient = createQueryClient();
    const { queries, mutations } = queryClient.getDefaultOptions();
    queryClient.setDefaultOptions({ queries: { ...queries, retryDelay: 0 }, mutations });
    await queryClient.fetchQuery(userQuery);
    Object.assign(network, faults);
    const { language } = splitLanguage(location.pathname);
    const locale = await loadLocale(language);
    const router = routerOf(routes, queryClient, language);
    render(
      <QueryClientProvider client={queryClient}>
        <LocaleContext value={locale}>
          <RouterProvider router={router} />
        </LocaleContext>
      </QueryClientProvider>,
    );

    close = async () => {
      close = undefined;
      cleanup();
      router.dispose();
      queryClient.clear();
      await network.settled();
      dismissToast();
      vi.unstubAllGlobals();
    };
    return network;
  }

  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    vi.spyOn(console, 'error');
  });
  afterEach(async () => {
    await close?.();
    sessionStorage.clear();
    localStorage.clear();
    // biome-ignore lint/suspicious/noDocumentCookie: it undoes the dashboard's own
    document.cookie = `${SALON_COOKIE}=; Path=/; Max-Age=0`;
    vi.useRealTimers();
    // React warns of `<search>`, which happy-dom does not know.
    const errors = console.error.mock.calls.filter(([, tag]) => tag !== 'search');
    console.error.mockRestore();
    expect(errors, 'errors in the console').toEqual([]);
  });
  return { api, open };
}
