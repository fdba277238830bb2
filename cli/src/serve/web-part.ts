import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, checkStore, openStore, StartError } from '@nikhaar/api';
import { adoptBuilds, createWeb, ReleaseError } from '@nikhaar/shell/server';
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
  const store = openStore(config);
  await checkStore(store);
  const warnings = await adoptBuilds(store, builtRemotes(), Date.now()).catch((error: unknown) => {
    throw error instanceof ReleaseError ? new StartError(error.message) : error;
  });
  for (const warning of warnings) log.warn(warning);
  return createWeb({
    store,
    apiUrl,
    cdnUrl: config.cdnUrl,
    isSecure: config.publicUrl?.startsWith('https:'),
    onError: (err, where) => log.error({ err, ...where }, 'Page failed'),
  });
}
