import type { Files } from '../builds/build-folder';
import type { PageRoute } from './messages';
import { type RenderingProcess, startProcess } from './rendering-process';

/** How long a process stays with nothing to do: after rendering, and after only listing its pages. */
const IDLE_MS = { rendered: 15 * 60_000, listed: 2000 };
/** After a crash a version's pages are left to the browser, for twice as long with each crash in a row. */
const REST_MS = { first: 1000, longest: 60_000 };

/** Runs one version's server build in a process of its own, so that nothing it does can end or freeze the server. */
export interface Renderer {
  routes: () => Promise<PageRoute[]>;
  /** Loads a page's code, without rendering it. */
  load: (route: PageRoute) => Promise<unknown>;
  /** Gives what the host's renderer makes of the request. `onStray` hears of errors from then until the next render. */
  render: (request: unknown, onStray: (error: Error) => void) => Promise<unknown>;
  /** Ends the process once its tasks are done. */
  close: () => void;
}

/** The process starts at first use. `file` is the host's renderer, and `label` names the build in stack traces. */
export function createRenderer(file: string, label: string, fetchFiles: () => Promise<Files>): Renderer {
  let running: Promise<RenderingProcess> | undefined;
  let routes: PageRoute[] | undefined;
  let rest: { error: Error; ms: number; until: number } | undefined;
  let onStray: ((error: Error) => void) | undefined;
  let idleMs = IDLE_MS.listed;
  let idleTimer: NodeJS.Timeout | undefined;
  let tasks = 0;

  function onCrash(error: Error): void {
    const isInARow = rest && performance.now() < rest.until + REST_MS.longest;
    const ms = rest && isInARow ? Math.min(2 * rest.ms, REST_MS.longest) : REST_MS.first;
    rest = { error, ms, until: performance.now() + ms };
    running = undefined;
  }

  async function start(): Promise<RenderingProcess> {
    const sources = [...(await fetchFiles())].filter(([path]) => path.startsWith('server/'));
    const files = Object.fromEntries(sources.map(([path, content]) => [path, content.toString()]));
    const child = startProcess(file, { onCrash, onStray: (error) => onStray?.(error) });
    try {
      routes = (await child.ask({ kind: 'start', label, files })) as PageRoute[];
      return child;
    } catch (error) {
      child.end();
      throw error;
    }
  }

  function endWhenIdle(): void {
    clearTimeout(idleTimer);
    if (tasks > 0) return;
    idleTimer = setTimeout(() => {
      running?.then((child) => child.end());
      running = undefined;
    }, idleMs).unref();
  }

  async function withProcess<Result>(work: (child: RenderingProcess) => Result): Promise<Awaited<Result>> {
    if (rest && performance.now() < rest.until) throw rest.error;
    clearTimeout(idleTimer);
    tasks++;
    running ??= start().catch((error: Error) => {
      if (error !== rest?.error) onCrash(error);
      throw error;
    });
    try {
      return await work(await running);
    } finally {
      tasks--;
      endWhenIdle();
    }
  }

  return {
    routes: async () => routes ?? withProcess(() => routes ?? []),
    load: ({ path }) => withProcess((child) => child.ask({ kind: 'load', path })),
    render(request, listener): Promise<unknown> {
      onStray = listener;
      if (idleMs > 0) idleMs = IDLE_MS.rendered;
      return withProcess((child) => child.ask({ kind: 'render', request }));
    },
    close(): void {
      idleMs = 0;
      endWhenIdle();
    },
  };
}
