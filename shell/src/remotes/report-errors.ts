import { isApiError, ownerOf, type reportPageError, splitLanguage } from '@nikhaar/contract';
import type { PageState } from '../page-state';
import { patternOf } from './browser-pages';
import { type Culprit, reportOf, unknownCallIn } from './error-report';
import { sendSighting } from './sightings';

const MOST_PER_TAB = 10;
/** The contract's own object would put zod into the shell. */
const PATH: typeof reportPageError.path = '/api/page-errors';

/** The remote whose files the error names, or else the one that owns the page, or else the shell. */
function culpritOf(error: unknown, pathname: string, { registry, shellVersion }: PageState): Culprit {
  const trace = error instanceof Error ? `${error.message} ${error.stack}` : '';
  const owner = ownerOf(registry, pathname);
  const remote =
    registry.find(({ name, version }) => trace.includes(`/${name}/${version}/`)) ?? owner?.remote;
  return {
    name: remote?.name ?? 'shell',
    version: remote?.version ?? shellVersion,
    page: patternOf(pathname) ?? owner?.mount.prefix ?? '',
  };
}

/** Tells the server of uncaught errors, each once. Gives a function for those that are caught. */
export function reportErrors(state: PageState): (error: unknown, pathname: string) => void {
  const sent = new Set<string>();

  function report(error: unknown, pathname: string): void {
    // The API keeps its own log, and being offline is no fault of a release.
    if (isApiError(error) || !navigator.onLine || sent.size >= MOST_PER_TAB) return;
    const culprit = culpritOf(error, splitLanguage(pathname).path, state);
    const body = reportOf(error, culprit, 'browser');
    if (sent.has(body.message)) return;
    sent.add(body.message);
    const headers = { 'Content-Type': 'application/json' };
    fetch(PATH, { method: 'POST', headers, body: JSON.stringify(body), keepalive: true }).catch(() => {});
    sendSighting(
      state.registry.find(({ name }) => name === culprit.name),
      culprit.page,
    );
  }

  // A page may take any 404 for a missing record, and each remote bundles its own client. Only here are all calls seen.
  const plainFetch = fetch;
  window.fetch = async (address, init) => {
    const { pathname } = location;
    const response = await plainFetch(address, init);
    const unknown = unknownCallIn(response, init?.method);
    if (unknown) report(unknown, pathname);
    return response;
  };

  addEventListener('error', ({ error, filename }) => {
    // The others come from the browser's extensions.
    if (error && filename.startsWith('http')) report(error, location.pathname);
  });
  addEventListener('unhandledrejection', ({ reason }) => report(reason, location.pathname));
  return report;
}
