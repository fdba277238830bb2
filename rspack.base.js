import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';
import { rspack } from '@rspack/core';
import { OLDEST } from './scripts/browsers/oldest.js';
import { manifestPlugin } from './scripts/manifest/plugin.js';
import {
  compileHintPlugin,
  oldBrowsersPlugin,
  precompressPlugin,
  privateMapsPlugin,
} from './scripts/rspack-plugins.js';

/** @import { Configuration, RuleSetRule } from '@rspack/core' */
/** @import { Mount } from './api/contract/src/mounts' */

const require = createRequire(import.meta.url);

/** One copy of each runs on a page: the shell's. Sharing a package does not share its subpaths. */
const SINGLETONS = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-router',
  '@tanstack/react-query',
  'styled-components',
  '@nikhaar/shared-ui/singleton',
];

/** @param {string} request */
const packageOf = (request) => request.split('/', request.startsWith('@') ? 2 : 1).join('/');

/** @param {string} folder */
const packageFileIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** @param {string} request */
function installedVersion(request) {
  return packageFileIn(join(import.meta.dirname, 'node_modules', packageOf(request))).version;
}

/**
 * The versions of each shared library that a remote can run on, as its own package.json declares them. Where it
 * names none, the design system's range holds, since that is bundled into it.
 * @param {string} folder
 * @returns {Record<string, string>}
 */
function declaredRanges(folder) {
  const designSystem = join(import.meta.dirname, 'node_modules/@nikhaar/shared-ui');
  const declared = { ...packageFileIn(designSystem).dependencies, ...packageFileIn(folder).dependencies };
  return Object.fromEntries(SINGLETONS.map((name) => [name, declared[packageOf(name)] ?? '*']));
}

/** Federation adds its runtime by the paths of the CommonJS builds, which cannot be tree-shaken. */
const ESM_FEDERATION_RUNTIME = Object.fromEntries(
  ['webpack-bundler-runtime', 'inject-external-runtime-core-plugin', 'runtime'].flatMap((part) => {
    const name = `@module-federation/${part}`;
    const commonJs = require.resolve(name);
    const esm = commonJs.replace(/\.cjs$/, '.js');
    return [
      [commonJs, esm],
      [`${name}$`, esm],
    ];
  }),
);

/** No message has a `::skeleton` for a date or a number, which `t` writes itself. Their parser weighs 2 kB. */
const NO_SKELETONS = /** @type {const} */ ({ '@formatjs/icu-skeleton-parser': false });

/**
 * @param {string} folder The package's own.
 * @param {{ refresh?: boolean, development?: boolean }} [react]
 * @param {typeof OLDEST} [targets] The browsers to compile for. Without them it compiles for Node.
 * @returns {RuleSetRule}
 */
export function swcRule(folder, react, targets) {
  // The plugin gives each styled component the same class name on the server and in the browser.
  const styledComponents = { ssr: true, displayName: false, namespace: basename(folder) };
  const jsc = {
    target: targets ? undefined : 'es2022',
    transform: { react: { runtime: 'automatic', ...react } },
    experimental: {
      cacheRoot: join(import.meta.dirname, 'node_modules/.cache/swc'),
      plugins: [[require.resolve('@swc/plugin-styled-components'), styledComponents]],
    },
  };
  const env = targets && { targets, bugfixes: true };
  // That library ships syntax which the oldest browsers lack.
  const test = /\.tsx?$|intl-messageformat.index\.js$/;
  return { test, loader: 'builtin:swc-loader', options: { detectSyntax: 'auto', jsc, env } };
}

/**
 * What every build has in common.
 * @param {string} folder
 * @returns {Configuration}
 */
export function base(folder) {
  return {
    mode: 'production',
    context: folder,
    devtool: false,
    stats: 'errors-warnings',
    performance: false,
    resolve: { extensions: ['.ts', '.tsx', '.js'], alias: { ...ESM_FEDERATION_RUNTIME, ...NO_SKELETONS } },
    module: { rules: [swcRule(folder)] },
  };
}

/**
 * @param {string} folder
 * @param {Configuration} more
 * @returns {Configuration}
 */
function forBrowser(folder, more) {
  return {
    ...base(folder),
    ...more,
    name: 'browser',
    target: ['web', 'es2022'],
    module: { rules: [swcRule(folder, undefined, OLDEST)] },
    output: {
      path: join(folder, 'dist/browser'),
      uniqueName: basename(folder),
      filename: '[name].[contenthash].js',
      chunkFilename: '[name].[contenthash].js',
      publicPath: 'auto',
      // Applies only to scripts from a CDN, whose errors a browser would otherwise hide.
      crossOriginLoading: 'anonymous',
      clean: true,
      // Without this a module that threw once looks loaded, and empty, to the next attempt.
      strictModuleErrorHandling: true,
    },
    plugins: [
      ...(more.plugins ?? []),
      compileHintPlugin(),
      oldBrowsersPlugin(),
      precompressPlugin(),
      privateMapsPlugin(),
    ],
  };
}

/**
 * @param {string} folder
 * @param {Configuration} more
 * @returns {Configuration}
 */
function forServer(folder, more) {
  return {
    ...base(folder),
    ...more,
    name: 'server',
    target: 'node20.19',
    node: { __dirname: false },
    optimization: { minimize: false },
    output: {
      path: join(folder, 'dist/server'),
      filename: '[name].cjs',
      chunkFilename: '[name].cjs',
      clean: true,
      ...more.output,
    },
  };
}

const FEDERATION = /** @type {const} */ ({
  dts: false,
  manifest: false,
  dev: false,
  shareStrategy: 'loaded-first',
});
const LEAN_RUNTIME = /** @type {const} */ ({ disableSnapshot: true, disableRemote: true, target: 'web' });

/**
 * The shell's builds, for browsers, the server and the service worker. It names no remote: the registry does, at run time.
 * @param {string} folder
 * @param {{ browserPlugins: NonNullable<Configuration['plugins']> }} options
 * @returns {Configuration[]}
 */
export function shellBuilds(folder, { browserPlugins }) {
  const versions = Object.fromEntries(SINGLETONS.map((name) => [name, installedVersion(name)]));
  // The shell starts federation's runtime itself. These are the switches by which the plugin trims that.
  const constants = {
    SHARED_VERSIONS: JSON.stringify(versions),
    FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: true,
  };
  return [
    forBrowser(folder, {
      entry: { shell: './src/browser.tsx' },
      plugins: [
        new rspack.DefinePlugin({ ...constants, ENV_TARGET: '"web"' }),
        manifestPlugin('shell'),
        ...browserPlugins,
      ],
    }),
    forServer(folder, {
      entry: { index: './server/index.ts', renderer: './server/renderer.ts' },
      output: { library: { type: 'commonjs2' } },
      plugins: [new rspack.DefinePlugin(constants)],
    }),
    {
      ...base(folder),
      name: 'worker',
      target: ['webworker', 'es2022'],
      entry: { 'service-worker': './worker/service-worker.ts' },
      module: { rules: [swcRule(folder, undefined, OLDEST)] },
      output: { path: join(folder, 'dist/worker'), clean: true },
    },
  ];
}

/**
 * A remote's two builds, and the manifest that the registry takes in. `mounts` are the paths that it owns.
 * @param {string} folder
 * @param {Mount[]} mounts
 * @returns {Configuration[]}
 */
export function remoteBuilds(folder, mounts) {
  const name = basename(folder);
  const ranges = declaredRanges(folder);
  const federation = {
    ...FEDERATION,
    name: name.replaceAll('-', '_'),
    exposes: { './routes': { import: './src/routes.ts', name: 'routes' } },
    shared: Object.fromEntries(
      Object.entries(ranges).map(([library, requiredVersion]) => [
        library,
        { singleton: true, import: /** @type {const} */ (false), requiredVersion },
      ]),
    ),
  };
  return [
    forBrowser(folder, {
      entry: {},
      plugins: [
        new ModuleFederationPlugin({
          ...federation,
          experiments: { externalRuntime: true, optimization: LEAN_RUNTIME },
        }),
        manifestPlugin(name, { mounts, ranges }),
      ],
    }),
    forServer(folder, {
      entry: {},
      plugins: [
        new ModuleFederationPlugin({
          ...federation,
          filename: 'entry.cjs',
          library: { type: 'commonjs-module' },
          experiments: { optimization: { disableSnapshot: true } },
        }),
        privateMapsPlugin(),
      ],
    }),
  ];
}
