import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StartError } from '@nikhaar/api';
import { withScratchFolder } from './scratch-folder';

/** From the bundle, in `cli/dist`. */
const PROJECT = join(import.meta.dirname, '../..');
const BUILDER = join(PROJECT, 'scripts/build-remote.js');

/**
 * Gives `work` a built remote: the folder itself if it is one, or else a fresh build of the remote so named.
 * That goes to a scratch folder and not to `dist`, from where the next start would take it even if refused.
 */
export async function withBuild<Result>(
  source: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  if (existsSync(join(source, 'manifest.json'))) return work(source);
  if (!/^mfe-[\w-]+$/.test(source) || !existsSync(join(PROJECT, source, 'rspack.config.js'))) {
    throw new StartError(
      `${source} is neither a remote whose source is here, nor a built remote's folder with a manifest.json.`,
    );
  }

  return withScratchFolder(async (folder) => {
    console.log(`Building ${source}…`);
    const [code] = await once(
      spawn(process.execPath, [BUILDER, source, folder], { stdio: 'inherit' }),
      'close',
    );
    if (code !== 0) throw new StartError(`${source} does not build, and nothing has changed.`);
    return work(folder);
  });
}
