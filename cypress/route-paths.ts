import { readdirSync } from 'node:fs';
import type { RemoteRoute } from '@nikhaar/shared-ui/data';
import { SHELL_PAGES } from '../shell/src/routes';

const ROOT = new URL('..', import.meta.url);

/** The path of every page in the shell and in each remote, so that the crawl cannot miss a new one. */
export async function routePaths(): Promise<string[]> {
  const remotes = readdirSync(ROOT).filter((name) => name.startsWith('mfe-'));
  const modules: { routes: RemoteRoute[] }[] = await Promise.all(
    remotes.map((name) => import(new URL(`${name}/src/routes.ts`, ROOT).href)),
  );
  return [...SHELL_PAGES, ...modules.flatMap(({ routes }) => routes)].map(({ path }) => path);
}
