import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { forwardToDeployed, isDeployedPath } from './deployed-site.js';

/** @import { IncomingMessage, ServerResponse } from 'node:http' */

/**
 * @param {IncomingMessage} incoming
 * @param {ServerResponse} outgoing
 * @param {string | undefined} siteUrl
 */
function forward(incoming, outgoing, siteUrl) {
  function refuse() {
    if (!outgoing.headersSent) outgoing.writeHead(503, { Refresh: '2' });
    outgoing.end('The server is not running. The terminal says why.');
  }
  if (!siteUrl) return refuse();
  const { method, headers, url: path } = incoming;
  const forwarded = request(siteUrl, { method, headers, path }, (answer) =>
    answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
  );
  incoming.pipe(forwarded.on('error', refuse));
}

/**
 * The address that the browser uses. It outlives the site's restarts, holds requests meanwhile, and tells each
 * open page of new builds.
 * @param {string} host
 * @param {number} port
 * @param {() => Promise<string | undefined>} siteUrl
 * @param {string} [deployed] The site that answers calls, and has the other remotes' files.
 * @returns {Promise<{ url: string, announce: (news: object) => void }>}
 */
export async function openFront(host, port, siteUrl, deployed) {
  /** @type {Set<ServerResponse>} */
  const pages = new Set();
  let latest = '';

  const server = createServer(async (incoming, outgoing) => {
    if (deployed && isDeployedPath(incoming.url)) return forwardToDeployed(incoming, outgoing, deployed);
    if (incoming.url !== '/dev/events') return forward(incoming, outgoing, await siteUrl());
    outgoing.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(`${latest}\n`);
    pages.add(outgoing.on('close', () => pages.delete(outgoing)));
  });
  await once(server.listen(port, host), 'listening');

  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${address.port}`,
    announce(news) {
      latest = `data: ${JSON.stringify(news)}\n\n`;
      for (const page of pages) page.write(latest);
    },
  };
}
