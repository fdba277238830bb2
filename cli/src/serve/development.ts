import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { builtRelease, type Release, readBuild, type Scripts, type WebOptions } from '@nikhaar/shell/server';
import type { Middleware } from 'koa';

const VERSION = 'dev';

export interface Development {
  files: Middleware;
  override: WebOptions['override'];
}

/** Serves the shell and the named remotes from the `.dev` folders that `npm run dev` keeps building. */
export function development(project: string, packages: string[]): Development {
  const folderOf = (name: string): string => join(project, name, '.dev');
  const addressOf = (name: string): Pick<Scripts, 'base' | 'version'> => ({
    base: `/dev/${name}/`,
    version: VERSION,
  });
  const remotes = packages.filter((name) => name !== 'shell');

  async function releaseOf(name: string): Promise<Release> {
    return { ...builtRelease(await readBuild(folderOf(name), ['server'])), ...addressOf(name) };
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
        releases: [
          ...releases.filter(({ name }) => !remotes.includes(name)),
          ...(await Promise.all(remotes.map(releaseOf))),
        ],
      };
    },
  };
}
