import { type Language, PRODUCT_NAME, tagOf } from '@nikhaar/contract';
import { FONT_FILES, globalCss } from '@nikhaar/shared-ui';
import { APP_ID, type PageState, STATE_ID } from '../src/page-state';
import { MANIFEST_PATH, WEB_MANIFEST } from './web-manifest';

export interface Markup {
  /** The page's title and meta tags, and its styles. */
  head: string;
  body: string;
}

interface Parts extends Markup {
  language: Language;
  state: PageState;
  entry: string;
  /** Scripts that the entry is going to ask for. */
  preloads: string[];
}

const FONT_PRELOADS = FONT_FILES.filter((font) => font.preload)
  .map(({ file }) => `<link rel="preload" as="font" type="font/woff2" href="/fonts/${file}" crossorigin>`)
  .join('');

/** With `<` escaped, no text in the data can end the script element that holds it. */
function embed(state: PageState): string {
  return JSON.stringify(state).replaceAll('<', '\\u003c');
}

/** A preload is used only if it is asked for as the script will be, which from a CDN is with CORS. */
function preloadOf(address: string): string {
  const mode = address.startsWith('/') ? '' : ' crossorigin';
  return `<link rel="preload" as="script" fetchpriority="low" href="${address}"${mode}>`;
}

// Scripts load at low priority: the page is readable without them, but not without its fonts and pictures.
export function documentOf({ head, body, language, state, entry, preloads }: Parts): string {
  return [
    `<!doctype html><html lang="${tagOf(language)}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<link rel="icon" type="image/svg+xml" href="/images/logo.svg">',
    '<link rel="apple-touch-icon" href="/images/icon-maskable.png">',
    `<link rel="manifest" href="${MANIFEST_PATH}">`,
    `<meta name="theme-color" content="${WEB_MANIFEST.theme_color}">`,
    FONT_PRELOADS,
    `<style>${globalCss}</style>`,
    head,
    head.includes('<title>') ? '' : `<title>${PRODUCT_NAME}</title>`,
    `<script defer fetchpriority="low" src="${entry}"></script>`,
    ...preloads.map(preloadOf),
    `</head><body>${body}`,
    `<script type="application/json" id="${STATE_ID}">${embed(state)}</script></body></html>`,
  ].join('');
}

/** React puts the tags that belong in the head in front of the app's own element. */
export function splitHead(html: string): Markup {
  const start = html.indexOf(`<div id="${APP_ID}">`);
  return { head: html.slice(0, start), body: html.slice(start) };
}
