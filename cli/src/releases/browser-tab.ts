import { setTimeout } from 'node:timers/promises';
import { reportPageError, withinTime } from '@nikhaar/contract';
import type { BrowserContext, Request } from 'playwright-core';

const PAGE_TIMEOUT_MS = 20_000;
/** A page has settled when it has asked for nothing, and had time to spare, for this long. */
const QUIET_MS = 150;

// These run in the page, and this package has no DOM types.
const STARTED = 'document.documentElement.dataset.started';
const IDLE = 'new Promise((resolve) => requestIdleCallback(() => resolve(), { timeout: 1000 }))';
const LINKS = '[...document.links].filter((a) => a.origin === location.origin).map((a) => a.pathname)';
const goTo = (path: string): string =>
  `history.pushState(null, '', ${JSON.stringify(path)}); dispatchEvent(new PopStateEvent('popstate'))`;

export interface Tab {
  /** Gives what the page threw or reported until it settled, and where its links lead. */
  open: (path: string, options: { isFullLoad: boolean }) => Promise<{ errors: string[]; links: string[] }>;
}

export async function openTab(context: BrowserContext): Promise<Tab> {
  const page = await context.newPage();
  const underWay = new Set<Request>();
  let errors: string[] = [];
  let requests = 0;
  let isStarted = false;

  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('request', (request) => {
    requests++;
    underWay.add(request);
    // The router catches what a page throws as it renders, so only the shell's report shows that.
    if (request.url().endsWith(reportPageError.path)) errors.push(request.postDataJSON().message);
  });
  page.on('requestfinished', (request) => underWay.delete(request));
  page.on('requestfailed', (request) => underWay.delete(request));

  async function settle(): Promise<void> {
    const deadline = performance.now() + PAGE_TIMEOUT_MS / 2;
    let before: number;
    do {
      before = underWay.size > 0 ? -1 : requests;
      await page.evaluate(IDLE);
      await setTimeout(QUIET_MS);
    } while (before !== requests && errors.length === 0 && performance.now() < deadline);
  }

  async function visit(path: string, isFullLoad: boolean): Promise<string[]> {
    if (isStarted && !isFullLoad) await page.evaluate(goTo(path));
    else {
      await page.goto(path, { waitUntil: 'commit' });
      underWay.clear();
      // `waitForFunction` would evaluate text, which the site's content security policy forbids.
      while (errors.length === 0 && !(await page.evaluate(STARTED))) await setTimeout(QUIET_MS / 3);
    }
    await settle();
    return page.evaluate<string[]>(LINKS);
  }

  return {
    async open(path, { isFullLoad }) {
      errors = [];
      const links = await withinTime(PAGE_TIMEOUT_MS, visit(path, isFullLoad)).catch((error: Error) => {
        errors.push(error.message);
        return [];
      });
      // The shell reports each message only once, so the page after a failure gets a fresh load.
      isStarted = errors.length === 0;
      return { errors, links };
    },
  };
}
