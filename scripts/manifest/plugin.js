import { join } from 'node:path';
import { rspack } from '@rspack/core';
import { afterHashing } from '../rspack-plugins.js';
import { labelsOf } from './labels.js';
import { linksOf } from './links.js';
import { importsFrom } from './modules.js';
import { originOf } from './origin.js';
import { usesOf } from './uses.js';

/** @import { ChunkGroup, Compilation, RspackPluginFunction } from '@rspack/core' */
/** @import { Mount } from '../../api/contract/src/mounts' */

/** @typedef {{ mounts: Mount[], ranges: Record<string, string> }} Declared */

/**
 * @param {ChunkGroup} group
 * @returns {string[]}
 */
function scriptsOf(group) {
  return group.getFiles().filter((file) => !file.includes('.hot-update.'));
}

/**
 * What a remote owns, shows in the frames, and needs of the shell and the API.
 * @param {Compilation} compilation
 * @param {Declared} declared
 */
async function surfaceOf(compilation, { mounts, ranges }) {
  const needs = Object.entries(ranges).map(([library, range]) => [
    library,
    { range, imports: importsFrom(compilation, library) },
  ]);
  const navigation = join(compilation.compiler.context, 'src/navigation.ts');
  compilation.fileDependencies.add(navigation);
  const links = await linksOf(navigation, mounts).catch((error) => {
    throw new Error(`src/navigation.ts runs in Node during the build, and failed: ${error}`);
  });
  return {
    mounts,
    needs: Object.fromEntries(needs),
    links,
    labels: labelsOf(compilation.compiler.context, links, mounts),
    uses: compilation.options.mode === 'development' ? undefined : await usesOf(compilation),
  };
}

/**
 * Writes `dist/manifest.json`, with the build's entry and the files behind each named chunk, and `dist/origin.json`.
 * @param {string} name
 * @param {Declared} [remote]
 * @returns {RspackPluginFunction}
 */
export function manifestPlugin(name, remote) {
  return afterHashing('manifest', async (compilation) => {
    /** @type {(file: string, content: unknown) => void} */
    const emit = (file, content) =>
      compilation.emitAsset(`../${file}`, new rspack.sources.RawSource(JSON.stringify(content, null, 2)));
    const groups = [...compilation.namedChunkGroups];
    try {
      emit('manifest.json', {
        name,
        entry: [...compilation.entrypoints.values()].flatMap(scriptsOf).at(-1),
        chunks: Object.fromEntries(groups.map(([chunk, group]) => [chunk, scriptsOf(group)])),
        ...(remote && (await surfaceOf(compilation, remote))),
      });
    } catch (error) {
      // Thrown from here, it would end a build that is watching for changes.
      compilation.errors.push(new rspack.WebpackError(`The manifest cannot be written. ${error}`));
    }
    if (compilation.options.mode !== 'development')
      emit('origin.json', await originOf(compilation.compiler.context));
  });
}
