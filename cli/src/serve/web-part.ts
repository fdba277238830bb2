import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '@nikhaar/api';
import { adoptBuilds, createWeb } from '@nikhaar/shell/server';
import type { Middleware } from 'koa';
import type { Logger } from 'pino';

/** From the bundle, in `cli/dist`. */
const PROJECT = join(import.meta.dirname, '../..');

function builtRemotes(): string[] {
  return readdirSync(PROJECT).flatMap((name) =>
    name.startsWith('mfe-') ? [join(PROJECT, name, 'dist')] : [],
  );
}

/** The pages and their files. They need no database. */
export async function startWeb(config: Config, log: Logger, apiUrl: string): Promise<Middleware> {
  const remotesDir = join(config.dataDir, 'remotes');
  await adoptBuilds(remotesDir, builtRemotes());
  return createWeb({ remotesDir, apiUrl, onError: (err, path) => log.error({ err, path }, 'Page failed') });
}
