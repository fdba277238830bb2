import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, checkStore, networkOf, openStore, StartError } from '@nikhaar/api';
import { adoptBuilds, createWeb, ReleaseError, readRegistry } from '@nikhaar/shell/server';
import type { Middleware } from 'koa';
import type { Logger } from 'pino';
import { type DevelopmentOptions, development } from './development';

/** From the bundle, in `cli/dist`. */
const PROJECT = join(import.meta.dirname, '../..');

function builtRemotes(except: string[]): string[] {
  return readdirSync(PROJECT)
    .filter((name) => name.startsWith('mfe-') && !except.includes(name))
    .map((name) => join(PROJECT, name, 'dist'))
    .filter((folder) => existsSync(folder));
}

/** The pages and their files. They need no database. */
export async function startWeb(
  config: Config,
  log: Logger,
  apiUrl: string,
  { dev: inDevelopment = [], beside }: DevelopmentOptions,
): Promise<Middleware[]> {
  const store = openStore(config);
  await checkStore(store);
  const dev =
    inDevelopment.length > 0 ? development(PROJECT, inDevelopment, beside ? apiUrl : undefined) : undefined;
  // In development the other remotes stay as they were released, whatever has been built since.
  const settled = dev ? [...inDevelopment, ...Object.keys((await readRegistry(store)).remotes)] : [];
  const warnings = await adoptBuilds(store, beside ? [] : builtRemotes(settled), Date.now()).catch(
    (error: unknown) => {
      throw error instanceof ReleaseError ? new StartError(error.message) : error;
    },
  );
  for (const warning of warnings) log.warn(warning);
  const web = createWeb({
    override: dev?.override,
    store,
    apiUrl,
    networkOf: (ip) => networkOf(ip, 48),
    cdnUrl: config.cdnUrl,
    isSecure: config.publicUrl?.startsWith('https:'),
    onError: (err, where) => log.error({ err, ...where }, 'Page failed'),
  });
  return dev ? [dev.files, web] : [web];
}
