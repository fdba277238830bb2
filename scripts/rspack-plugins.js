import { rmSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { rspack } from '@rspack/core';
import { OLDEST } from './browsers/oldest.js';
import { ROOT } from './stamp.js';

/** @import { Compilation, RspackPluginFunction, RspackPluginInstance } from '@rspack/core' */

const { RawSource } = rspack.sources;

/**
 * @param {string} name
 * @param {(compilation: Compilation) => Promise<void>} emit
 * @returns {RspackPluginFunction}
 */
export function afterHashing(name, emit) {
  return (compiler) => {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tapPromise({ name, stage }, () => emit(compilation));
    });
  };
}

/**
 * Writes source maps to `dist/maps`, which is stored but never served. They hold positions, and no source text.
 * @returns {RspackPluginFunction}
 */
export function privateMapsPlugin() {
  return (compiler) => {
    const { mode, name, output } = compiler.options;
    if (mode === 'development') return;
    const folder = `../maps/${name}`;
    compiler.hooks.beforeRun.tap('private-maps', () =>
      rmSync(join(output.path ?? '', folder), { recursive: true, force: true }),
    );
    new rspack.SourceMapDevToolPlugin({
      filename: `${folder}/[file].map`,
      append: false,
      noSources: true,
      moduleFilenameTemplate: ({ absoluteResourcePath: path }) =>
        `webpack:///${isAbsolute(path) ? relative(ROOT, path).replaceAll(sep, '/') : 'bundler'}`,
    }).apply(compiler);
  };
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

/**
 * Has Chrome compile each script's functions on another thread as it downloads, and not on the main one as each is
 * first called. Scripts are split by page, so most of one runs at once. Other browsers ignore the comment.
 * @returns {RspackPluginInstance}
 */
export function compileHintPlugin() {
  const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1;
  return new rspack.BannerPlugin({ banner: '//# allFunctionsCalledOnLoad', raw: true, test: /\.js$/, stage });
}
