import { join } from 'node:path';
import { rspack } from '@rspack/core';
import { shellBuilds } from '../rspack.base.js';

const FONTS = ['{figtree,fraunces}/files/*-{latin,latin-ext}', 'noto-sans-devanagari/files/*-devanagari'];

export default shellBuilds(import.meta.dirname, {
  browserPlugins: [
    new rspack.CopyRspackPlugin({
      patterns: [
        { from: '../shared-ui/art', to: 'images' },
        ...FONTS.map((fonts) => ({
          context: join(import.meta.dirname, '../node_modules/@fontsource-variable'),
          from: `${fonts}-wght-normal.woff2`,
          to: 'fonts/[name][ext]',
        })),
      ],
    }),
  ],
});
