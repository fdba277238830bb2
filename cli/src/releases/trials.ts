import { type Config, describeApi, type Store } from '@nikhaar/api';
import type { CallFields } from '@nikhaar/contract';
import { callFieldsIn } from '@nikhaar/contract/openapi';
import { recordedCalls, type Trials } from '@nikhaar/shell/server';
import { openPages } from './browser-check';
import { type DemoSite, startDemoSite } from './demo-site';
import { findBrowser } from './find-browser';
import { withScratchFolder } from './scratch-folder';

const PROBE_TIMEOUT_MS = 5000;

function callsAt(url: string): Promise<CallFields | undefined> {
  return fetch(`${url}/api/openapi.json`, { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) })
    .then(async (response) => callFieldsIn(await response.json()))
    .catch(() => undefined);
}

interface Options {
  config: Config;
  store: Store;
  /** The built remote. */
  folder: string;
  usesBrowser: boolean;
}

/** Gives `work` what a release is checked against: the site's API if it is named and up, a demo, and a browser. */
export function withTrials<Result>(
  { config, store, folder, usesBrowser }: Options,
  work: (trials: Trials) => Promise<Result>,
): Promise<Result> {
  return withScratchFolder(async (scratch) => {
    const url = config.apiUrl ?? config.publicUrl;
    const liveCalls = url ? await callsAt(url) : undefined;
    let demo: DemoSite | undefined;
    const demoSite = async (): Promise<DemoSite> => {
      demo ??= await startDemoSite(scratch, config);
      return demo;
    };

    const trials: Trials = {
      async calls() {
        const calls = liveCalls ?? (await recordedCalls(store));
        if (!calls) console.log("No live API is known, so its calls are checked against this command's own.");
        return calls ?? callFieldsIn(describeApi());
      },
      async api() {
        const against = liveCalls ? url : `demo data${url ? `, as ${url} does not answer` : ''}`;
        console.log(`Rendering its public pages against ${against}…`);
        return url && liveCalls ? url : (await demoSite()).url;
      },
      async inBrowser(build, routes) {
        const browser = usesBrowser ? await findBrowser() : undefined;
        if (!browser) {
          const why = usesBrowser ? 'No Chrome or Chromium was found (CHROME_PATH can name one)' : 'As asked';
          console.log(
            `${why}: its pages were NOT opened in a browser, so an error that shows only there can go live.`,
          );
          return [];
        }
        console.log(`Opening its ${routes.length} pages in ${browser}, on demo data…`);
        const site = await demoSite();
        await site.serve(folder);
        return openPages(browser, site.url, build, routes);
      },
    };
    return work(trials).finally(() => demo?.stop());
  });
}
