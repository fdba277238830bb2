import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { brotliCompressSync, constants } from 'node:zlib';

const BODY = /<body>.*<script type="application\/json" id="page-state">(.*?)<\/script>/s;

/** The page without what the server rendered or fetched. It keeps its preloads, which flatters it. */
function emptied(html: string): string {
  return html.replace(BODY, (_, json: string) => {
    const state = { ...JSON.parse(json), queries: { queries: [], mutations: [] }, loaderData: null };
    return `<body><div id="app"></div><script type="application/json" id="page-state">${JSON.stringify(state)}</script>`;
  });
}

/** The same site, with every page left for the browser to render. */
export async function serveBrowserOnly(siteUrl: string): Promise<{ url: string; stop: () => void }> {
  const server = createServer(async (incoming, outgoing) => {
    const address = siteUrl + incoming.url;
    if (incoming.headers['sec-fetch-dest'] === 'document') {
      const html = emptied(await (await fetch(address)).text());
      outgoing.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Content-Encoding': 'br' });
      outgoing.end(brotliCompressSync(html, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }));
    } else {
      const forwarded = request(address, { method: incoming.method, headers: incoming.headers }, (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
      );
      incoming.pipe(forwarded);
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
