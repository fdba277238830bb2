import { join, relative } from 'node:path';
import { rspack } from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';
import { swcRule } from '../../rspack.base.js';
import { loadConfigs } from '../build-package.js';
import { ROOT } from '../stamp.js';

/** @import { Configuration } from '@rspack/core' */

/** Beside `dist`, which may be in use by a running site. */
export const DEV_FOLDER = '.dev';

/**
 * @param {string} name
 * @param {Configuration} config
 * @returns {Configuration}
 */
function withFastRefresh(name, config) {
  const folder = join(ROOT, name);
  const entries = [...(name === 'shell' ? ['shell-client.js'] : []), 'hot-client.js'];
  return {
    ...config,
    output: { ...config.output, filename: '[name].js', chunkFilename: '[name].js', clean: false },
    module: { rules: [swcRule(folder, { refresh: true, development: true })] },
    plugins: [
      ...(config.plugins ?? []),
      new rspack.HotModuleReplacementPlugin(),
      new ReactRefreshRspackPlugin({ test: /\.tsx?$/ }),
      new rspack.DefinePlugin({ PACKAGE_NAME: JSON.stringify(name) }),
      ...entries.map((file) => new rspack.EntryPlugin(folder, join(import.meta.dirname, file), {})),
    ],
  };
}

/**
 * A package's production builds, turned into development ones.
 * @param {string} name
 * @returns {Promise<Configuration[]>}
 */
export async function developmentConfigs(name) {
  const shellServer = `node-commonjs ${relative(join(ROOT, 'cli/dist'), join(ROOT, 'shell', DEV_FOLDER))}/server/index.cjs`;
  return (await loadConfigs(name, join(ROOT, name, DEV_FOLDER))).map((production) => {
    /** @type {Configuration} */
    const config = { ...production, mode: 'development', devtool: 'cheap-module-source-map' };
    if (name === 'cli')
      return {
        ...config,
        externals: [{ '@nikhaar/shell/server': shellServer }, ...[config.externals ?? []].flat()],
      };
    if (config.name === 'browser') return withFastRefresh(name, config);
    // Development JSX cannot run on the production React that a built shell's server has.
    return { ...config, module: { rules: [swcRule(join(ROOT, name), { development: false })] } };
  });
}
