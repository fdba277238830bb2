import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, vi } from 'vitest';
import { diskStore } from '../../../api/src/platform/store/disk';
import { nikhaar } from './start-site';

/** The shell's built server, for the steps that need not pay for a process of their own. */
export const shellServer = createRequire(import.meta.url)('@nikhaar/shell/server');

/** A folder that lasts as long as the test file. */
export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'nikhaar-releases-'));
  afterAll(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export function releasing(site) {
  const store = diskStore(site.dataDir);

  async function page(path = '/how-it-works', cookie = '') {
    const response = await fetch(site.url + path, { headers: { Cookie: cookie }, redirect: 'manual' });
    const html = await response.text();
    const state = JSON.parse(/id="page-state">(.*?)<\/script>/s.exec(html)?.[1] ?? '{}');
    return {
      response,
      html,
      state,
      heading: /<h1[^>]*>(.*?)<\/h1>/s.exec(html)?.[1],
      remote: state.registry?.find(({ name }) => name === 'mfe-marketing'),
      cookie: response.headers.getSetCookie()[0]?.split(';')[0],
    };
  }

  /** Asking for a version that it does not know makes a server read the registry, without its second's wait. */
  const catchUp = () =>
    fetch(`${site.url}/remotes/mfe-marketing/unknown/entry.js`).then((answer) => answer.text());

  return {
    store,
    page,
    catchUp,
    served: (heading) =>
      vi.waitFor(async () => expect((await page()).heading).toBe(heading), { timeout: 30_000 }),
    async command(...args) {
      const run = nikhaar(args, { DATA_DIR: site.dataDir, API_URL: site.url, PORT: new URL(site.url).port });
      const code = await run.exitCode;
      await catchUp();
      return { code, output: run.output };
    },
    async release(folder, audience = {}, now = Date.now()) {
      const outcome = await shellServer.releaseBuild(
        store,
        folder,
        { ...audience, api: async () => site.url },
        now,
      );
      await catchUp();
      return outcome;
    },
  };
}
