import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/**
 * The commit that a package is being built from. Null outside a git checkout.
 * @param {string} folder
 * @returns {Promise<import('../../api/contract/src').BuildOrigin | null>}
 */
export async function originOf(folder) {
  /** @param {string[]} args */
  const git = async (...args) => (await promisify(execFile)('git', args, { cwd: folder })).stdout.trim();
  try {
    const [log, changes] = await Promise.all([
      git('log', '-1', '--no-show-signature', '--format=%H%n%an%n%ct'),
      git('--no-optional-locks', 'status', '--porcelain'),
    ]);
    const [commit = '', author = '', seconds] = log.split('\n');
    return { commit, author, committedAt: Number(seconds) * 1000, hasChanges: changes !== '' };
  } catch {
    return null;
  }
}
