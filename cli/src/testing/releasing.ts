import { spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, vi } from 'vitest';
import { diskStore } from '../../../api/src/platform/store/disk';
import { follow, nikhaar } from './start-site';
import { logIn, ok } from './visitors';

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

  async function page(path = '/how-it-works', cookie = '', headers = {}) {
    const response = await fetch(site.url + path, {
      headers: { ...headers, Cookie: cookie },
      redirect: 'manual',
    });
    const html = await response.text();
    const state = JSON.parse(/id="page-state">(.*?)<\/script>/s.exec(html)?.[1] ?? '{}');
    return {
      response,
      html,
      state,
      heading: /<h1[^>]*>(.*?)<\/h1>/s.exec(html)?.[1],
      remote: state.registry?.find(({ name }) => name === 'mfe-marketing'),
      cookie:
        response.headers
          .getSetCookie()
          .map((cookie) => cookie.split(';')[0])
          .join('; ') || undefined,
    };
  }

  /** Asking for a version that it does not know makes a server read the registry, without its second's wait. */
  const catchUp = () =>
    fetch(`${site.url}/remotes/mfe-marketing/unknown/entry.js`).then((answer) => answer.text());

  const settings = { DATA_DIR: site.dataDir, API_URL: site.url, PORT: new URL(site.url).port };
  let admin = null;

  async function ended(run) {
    const code = await run.exitCode;
    await catchUp();
    return { code, output: run.output };
  }

  /** Asks for each path again and again. The function that it gives stops that, and lists each kind of answer. */
  function steadily(paths, cookie = '') {
    const answers = new Set();
    let isOver = false;
    async function visit(path) {
      while (!isOver) {
        const answer = await page(path, cookie).then(
          ({ response, state }) => `${response.status}${state.loaderData === null ? ' frame' : ''}`,
          (error) => error.message,
        );
        answers.add(`${path} ${answer}`);
        await new Promise((resolve) => setTimeout(resolve, 250));
      }
    }
    const visits = Promise.all(paths.map(visit));
    async function stop() {
      isOver = true;
      await visits;
      return [...answers].sort();
    }
    onTestFinished(stop);
    return stop;
  }

  async function asAdmin(path) {
    admin ??= await logIn(site.url, 'admin');
    return ok(admin.get(path));
  }

  return {
    store,
    page,
    catchUp,
    steadily,
    asAdmin,
    errorsOf: ({ name, version }) => asAdmin(`/api/admin/page-errors?remote=${name}&version=${version}`),
    record: async (name) => (await shellServer.readRegistry(store)).remotes[name],
    served: (heading) =>
      vi.waitFor(async () => expect((await page()).heading).toBe(heading), { timeout: 30_000 }),
    /** A release skips the browser here. */
    command: (...args) => ended(nikhaar(args[0] === 'release' ? [...args, '--no-browser'] : args, settings)),
    /** Runs one of a checkout's scripts against this site. */
    script: (cwd, args, more = {}) =>
      ended(
        follow(
          spawn(process.execPath, args, {
            cwd,
            env: { ...process.env, DATABASE_URL: undefined, ...settings, ...more },
          }),
        ),
      ),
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
