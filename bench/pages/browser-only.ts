import { brotliCompressSync, constants } from 'node:zlib';
import { forward, type ProxySite, serveProxy } from './proxy';

const BODY = /<body>.*<script type="application\/json" id="page-state">(.*?)<\/script>/s;

/** The page without what the server rendered or fetched. It keeps its preloads, which flatters it. */
function emptied(html: string): string {
  return html.replace(BODY, (_, json: string) => {
    const state = { ...JSON.parse(json), queries: { queries: [], mutations: [] }, loaderData: null };
    return `<body><div id="app"></div><script type="application/json" id="page-state">${JSON.stringify(state)}</script>`;
  });
}

/** The same site, with every page left for the browser to render. */
export function serveBrowserOnly(siteUrl: string): Promise<ProxySite> {
  return serveProxy(async (incoming, outgoing) => {
    if (incoming.headers['sec-fetch-dest'] !== 'document') return forward(siteUrl, incoming, outgoing);
    const html = emptied(await (await fetch(siteUrl + incoming.url)).text());
    outgoing.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Content-Encoding': 'br' });
    outgoing.end(brotliCompressSync(html, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }));
  });
}
