import { join } from 'node:path';
import { rspack } from '@rspack/core';
import { shellBuilds } from '../rspack.base.js';

const FONTS = '{figtree,fraunces}/files/*-{latin,latin-ext}-wght-normal.woff2';

export default shellBuilds(import.meta.dirname, {
  browserPlugins: [
    new rspack.CopyRspackPlugin({
      patterns: [
        { from: '../shared-ui/art', to: 'images' },
        {
          context: join(import.meta.dirname, '../node_modules/@fontsource-variable'),
          from: FONTS,
          to: 'fonts/[name][ext]',
        },
      ],
    }),
  ],
});
