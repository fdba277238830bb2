import { readFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { type Registry, SERVED_REMOTES_PATH } from '@nikhaar/contract';
import {
  afterHandOvers,
  builtRelease,
  type Release,
  readBuild,
  type Scripts,
  type WebOptions,
} from '@nikhaar/shell/server';
import type { Middleware } from 'koa';

const VERSION = 'dev';

export interface DevelopmentOptions {
  /** The packages to serve from their development builds. */
  dev?: string[];
  /** Takes the other remotes from the deployed site at `API_URL`, and not from the store. */
  beside?: boolean;
}

/** The browser renders their pages, as a site keeps its remotes' server builds to itself. */
async function remotesOf(site: string): Promise<Release[]> {
  const response = await fetch(site + SERVED_REMOTES_PATH);
  if (!response.ok) throw new Error(`${site} answers ${response.status} when asked for its remotes.`);
  return ((await response.json()) as Registry).map((remote) => {
    // The site serves each file itself, even where its pages name a CDN.
    const base = `/remotes/${remote.name}/${remote.version}/`;
    return { ...remote, base, entry: basename(remote.entry), chunks: {} };
  });
}

export interface Development {
  files: Middleware;
  override: WebOptions['override'];
}

/** Serves the shell and the named remotes from the `.dev` folders that `npm run dev` keeps building. */
export function development(project: string, packages: string[], site?: string): Development {
  const folderOf = (name: string): string => join(project, name, '.dev');
  const addressOf = (name: string): Pick<Scripts, 'base' | 'version'> => ({
    base: `/dev/${name}/`,
    version: VERSION,
  });
  const remotes = packages.filter((name) => name !== 'shell');

  const latest = new Map<string, Release>();

  async function releaseOf(name: string): Promise<Release> {
    const build = await readBuild(folderOf(name), ['server']);
    let release = latest.get(name);
    if (release?.version !== build.version) {
      release?.renderer?.close();
      release = builtRelease(build);
      latest.set(name, release);
    }
    return { ...release, ...addressOf(name) };
  }

  return {
    async files(ctx, next): Promise<void> {
      const [, name = '', file] = /^\/dev\/([\w-]+)\/(\w[\w.-]*)$/.exec(ctx.path) ?? [];
      if (!file || !packages.includes(name)) return next();
      ctx.compress = false;
      ctx.set('Cache-Control', 'no-store');
      ctx.type = extname(file);
      ctx.body = await readFile(join(folderOf(name), 'browser', file)).catch(() => ctx.throw(404));
    },
    async override({ releases }) {
      const shell: Scripts = JSON.parse(await readFile(join(folderOf('shell'), 'manifest.json'), 'utf8'));
      return {
        shell: { ...shell, ...addressOf('shell') },
        releases: afterHandOvers([
          ...(site ? await remotesOf(site) : releases).filter(({ name }) => !remotes.includes(name)),
          ...(await Promise.all(remotes.map(releaseOf))),
        ]),
      };
    },
  };
}
