import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StartError } from '@nikhaar/api';
import { withScratchFolder } from './scratch-folder';

/** From the bundle, in `cli/dist`. */
const PROJECT = join(import.meta.dirname, '../..');

/** Gives whether one of the project's scripts passed. It prints its own reasons. */
async function passes(script: string, ...args: string[]): Promise<boolean> {
  const child = spawn(process.execPath, [join(PROJECT, 'scripts', script), ...args], { stdio: 'inherit' });
  const [code] = await once(child, 'close');
  return code === 0;
}

/**
 * Gives `work` a built remote: the folder itself if it is one, or else a fresh, type-checked build of the
 * remote so named. That goes to a scratch folder and not to `dist`, from where the next start would take it even if refused.
 */
export async function withBuild<Result>(
  source: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  if (existsSync(join(source, 'manifest.json'))) {
    console.log('Its types are not checked, as a built folder has no sources.');
    return work(source);
  }
  if (!/^mfe-[\w-]+$/.test(source) || !existsSync(join(PROJECT, source, 'rspack.config.js'))) {
    throw new StartError(
      `${source} is neither a remote whose source is here, nor a built remote's folder with a manifest.json.`,
    );
  }

  return withScratchFolder(async (folder) => {
    console.log(`Building ${source}, and checking its types…`);
    const [builds, isTyped] = await Promise.all([
      passes('build-remote.js', source, folder),
      passes('check-types.js', source),
    ]);
    if (!builds) throw new StartError(`${source} does not build, and nothing has changed.`);
    if (!isTyped) throw new StartError(`${source} has type errors, and nothing has changed.`);
    return work(folder);
  });
}
