import { APPS, type AppName, manifestPathOf, PRODUCT_NAME, paths, TAGLINE } from '@nikhaar/contract';
import { TOKEN_VALUES } from '@nikhaar/shared-ui';

export const MANIFEST_PATH = '/manifest.webmanifest';

export const WEB_MANIFEST = {
  name: PRODUCT_NAME,
  short_name: PRODUCT_NAME,
  description: TAGLINE,
  lang: 'en-IN',
  start_url: paths.home,
  display: 'standalone',
  background_color: TOKEN_VALUES.color.ivory,
  theme_color: TOKEN_VALUES.color.ivory,
  icons: [
    { src: '/images/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: '/images/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: '/images/icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

/** By path: the site's own, and one for each part that installs by itself. */
export const WEB_MANIFESTS = new Map<string, object>([
  [MANIFEST_PATH, WEB_MANIFEST],
  ...Object.entries(APPS).map(([app, { path, name }]): [string, object] => [
    manifestPathOf(app as AppName),
    // Signing in happens outside the part's path, and must stay in its window.
    {
      ...WEB_MANIFEST,
      id: path,
      start_url: path,
      scope: '/',
      name: `${PRODUCT_NAME} ${name}`,
      short_name: name,
    },
  ]),
]);
