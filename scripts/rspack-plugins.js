import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { rspack } from '@rspack/core';

/** @import { Compilation, RspackPluginFunction } from '@rspack/core' */

const { RawSource } = rspack.sources;
const VERSION_LENGTH = 12;

/**
 * @param {string} name
 * @param {(compilation: Compilation) => Promise<void>} emit
 * @returns {RspackPluginFunction}
 */
function afterHashing(name, emit) {
  return (compiler) => {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tapPromise({ name, stage }, () => emit(compilation));
    });
  };
}

/**
 * Writes `dist/manifest.json`: the build's version, its entry, and the files behind each named chunk.
 * @param {object} fields
 * @returns {RspackPluginFunction}
 */
export function manifestPlugin(fields) {
  return afterHashing('manifest', async (compilation) => {
    const groups = [...compilation.namedChunkGroups];
    // A stored version never changes, so new mounts need a new one even when the code is the same.
    const hash = createHash('sha256').update(JSON.stringify([compilation.hash, fields]));
    const manifest = {
      ...fields,
      version: hash.digest('hex').slice(0, VERSION_LENGTH),
      entry: [...compilation.entrypoints.values()][0]?.getFiles().at(-1),
      chunks: Object.fromEntries(groups.map(([name, group]) => [name, group.getFiles()])),
    };
    compilation.emitAsset('../manifest.json', new RawSource(JSON.stringify(manifest, null, 2)));
  });
}

/**
 * Stores brotli and gzip copies, so that the server compresses no static file.
 * @returns {RspackPluginFunction}
 */
export function precompressPlugin() {
  const formats = Object.entries({ br: promisify(brotliCompress), gz: promisify(gzip) });
  return afterHashing('precompress', async (compilation) => {
    const texts = compilation.getAssets().filter(({ name }) => /\.(js|svg)$/.test(name));
    const copies = texts.flatMap(({ name, source }) =>
      formats.map(async ([extension, compress]) =>
        compilation.emitAsset(`${name}.${extension}`, new RawSource(await compress(source.buffer()))),
      ),
    );
    await Promise.all(copies);
  });
}
