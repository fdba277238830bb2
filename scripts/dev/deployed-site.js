import http from 'node:http';
import https from 'node:https';

/** @import { IncomingMessage, ServerResponse } from 'node:http' */

/** @param {string} [path] */
export const isDeployedPath = (path = '') => /^\/(api|uploads|remotes)\//.test(path);

/**
 * The origin of a site that `npm run dev` can work beside. It throws the reason if this is none.
 * @param {string} address
 * @returns {Promise<string>}
 */
export async function deployedSiteAt(address) {
  if (!/^https?:\/\//.test(address) || !URL.canParse(address))
    throw new Error('--site takes an address such as https://staging.example.com.');
  const { origin } = new URL(address);
  const answer = await fetch(`${origin}/remotes/served.json`, { signal: AbortSignal.timeout(10_000) }).catch(
    () => null,
  );
  if (!answer) throw new Error(`${origin} does not answer.`);
  if (!answer.ok || !Array.isArray(await answer.json().catch(() => null)))
    throw new Error(`${origin} does not list its remotes (${answer.status}). It may need a newer server.`);
  return origin;
}

/**
 * Passes a request on as if its page came from the deployed site.
 * @param {IncomingMessage} incoming
 * @param {ServerResponse} outgoing
 * @param {string} site
 */
export function forwardToDeployed(incoming, outgoing, site) {
  const { host, protocol } = new URL(site);
  const headers = { ...incoming.headers, host };
  // A write from any other page keeps its origin, and the site refuses it.
  if (headers.origin === `http://${incoming.headers.host}`) headers.origin = site;

  const { request } = protocol === 'https:' ? https : http;
  const forwarded = request(site, { method: incoming.method, path: incoming.url, headers }, (answer) => {
    const { 'strict-transport-security': _, 'set-cookie': cookies = [], ...rest } = answer.headers;
    // This address is plain HTTP, where a browser may not keep a Secure cookie.
    const kept = cookies.map((cookie) => cookie.replace(/;\s*secure(?=;|$)/i, ''));
    answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, { ...rest, 'set-cookie': kept }));
  });
  forwarded.on('error', () => (outgoing.headersSent ? outgoing.destroy() : outgoing.writeHead(502).end()));
  incoming.pipe(forwarded);
}
