import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

const NOT_AN_INPUT = /^(node_modules|dist|testing|\..*|.*\.test\.tsx?)$/;

/**
 * @param {string} path From the project's root.
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).filter((name) => !NOT_AN_INPUT.test(name));
  return names.sort().flatMap((name) => filesAt(join(path, name)));
}

/**
 * A hash of the files and folders that a step reads. The step is stale when its stamp file holds another.
 * @param {string[]} paths
 * @returns {string}
 */
export function hashOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesAt)) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

/**
 * @param {string} stampFile
 * @param {string} hash
 * @returns {boolean}
 */
export function isFresh(stampFile, hash) {
  return existsSync(stampFile) && readFileSync(stampFile, 'utf8') === hash;
}
