import { join } from 'node:path';
import { base } from '../rspack.base.js';

/** The API and the contract are TypeScript, so they are bundled. Everything else loads from node_modules. */
const BUNDLED = /^(\.|\/|[A-Z]:|@nikhaar\/(api|contract(\/\w+)?)$)/;

/** @type {import('@rspack/core').Configuration} */
export default {
  ...base(import.meta.dirname),
  target: 'node20.19',
  entry: {
    index: './src/index.ts',
    'import-worker': '../api/src/features/imports/thread/worker.ts',
    'image-worker': '../api/src/features/salon/images/image-worker.js',
  },
  externalsType: 'module-import',
  externals: [
    // Federation needs the shell's server to be CommonJS, whose names an ES import cannot see.
    // It is named by its path, as an installed package has no workspaces.
    { '@nikhaar/shell/server': 'node-commonjs ../../shell/dist/server/index.cjs' },
    ({ request = '' }, decide) => (BUNDLED.test(request) ? decide() : decide(undefined, request)),
  ],
  optimization: { minimize: false },
  module: {
    ...base(import.meta.dirname).module,
    parser: { javascript: { importMeta: false, url: false, worker: false } },
  },
  output: {
    path: join(import.meta.dirname, 'dist'),
    module: true,
    library: { type: 'module' },
    filename: '[name].js',
    chunkFilename: '[id].js',
    clean: true,
  },
};
