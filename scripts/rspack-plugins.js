import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { rspack } from '@rspack/core';
import { OLDEST } from './browsers/oldest.js';

/** @import { ChunkGroup, Compilation, Module, RspackPluginFunction } from '@rspack/core' */

const { RawSource } = rspack.sources;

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
 * @param {ChunkGroup} group
 * @returns {string[]}
 */
function scriptsOf(group) {
  return group.getFiles().filter((file) => !file.includes('.hot-update.'));
}

/**
 * The names that the modules which made it into a build import from a library.
 * @param {Compilation} compilation
 * @param {string} library
 * @returns {string[]}
 */
function importsFrom({ chunks, chunkGraph }, library) {
  const names = [...chunks]
    .flatMap((chunk) => chunkGraph.getChunkModules(chunk))
    .flatMap((/** @type {Module & { modules?: Module[] }} */ module) => module.modules ?? module)
    .flatMap(({ dependencies }) => dependencies)
    .flatMap(({ request, ids }) => (request === library && ids?.[0]) || []);
  return [...new Set(names)].sort();
}

/**
 * Writes `dist/manifest.json`: the build's entry, the files behind each named chunk, and what it needs of the shell.
 * @param {object} fields
 * @param {Record<string, string>} [ranges] The versions of each shared library that it can run on.
 * @returns {RspackPluginFunction}
 */
export function manifestPlugin(fields, ranges = {}) {
  return afterHashing('manifest', async (compilation) => {
    const groups = [...compilation.namedChunkGroups];
    const needs = Object.entries(ranges).map(([library, range]) => [
      library,
      { range, imports: importsFrom(compilation, library) },
    ]);
    const manifest = {
      ...fields,
      needs: Object.fromEntries(needs),
      entry: [...compilation.entrypoints.values()].flatMap(scriptsOf).at(-1),
      chunks: Object.fromEntries(groups.map(([name, group]) => [name, scriptsOf(group)])),
    };
    compilation.emitAsset('../manifest.json', new RawSource(JSON.stringify(manifest, null, 2)));
  });
}

/**
 * Fails a build whose scripts, libraries included, need something that the oldest supported browsers lack.
 * @returns {RspackPluginFunction}
 */
export function oldBrowsersPlugin() {
  return afterHashing('old-browsers', async (compilation) => {
    if (compilation.options.mode === 'development') return;
    const { tooNewInScript } = await import('./browsers/check-script.js');
    // A polyfill names what it makes up for.
    const polyfills = compilation.namedChunkGroups.get('polyfills')?.getFiles() ?? [];
    const scripts = compilation
      .getAssets()
      .filter(({ name }) => name.endsWith('.js') && !polyfills.includes(name));
    for (const { name, source } of scripts) {
      for (const problem of tooNewInScript(source.source().toString())) {
        const error = new rspack.WebpackError(
          `${name} needs what Chrome ${OLDEST.chrome} or iOS ${OLDEST.ios} lacks: ${problem}\nSee "Older phones" in docs/building/development.md.`,
        );
        compilation.errors.push(error);
      }
    }
  });
}

/**
 * Stores brotli and gzip copies, so that the server compresses no static file.
 * @returns {RspackPluginFunction}
 */
export function precompressPlugin() {
  const formats = Object.entries({ br: promisify(brotliCompress), gz: promisify(gzip) });
  return afterHashing('precompress', async (compilation) => {
    if (compilation.options.mode === 'development') return;
    const texts = compilation.getAssets().filter(({ name }) => /\.(js|svg)$/.test(name));
    const copies = texts.flatMap(({ name, source }) =>
      formats.map(async ([extension, compress]) =>
        compilation.emitAsset(`${name}.${extension}`, new RawSource(await compress(source.buffer()))),
      ),
    );
    await Promise.all(copies);
  });
}
