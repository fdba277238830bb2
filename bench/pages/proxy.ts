import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  request,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';

export interface ProxySite {
  url: string;
  stop: () => void;
}

export function forward(siteUrl: string, incoming: IncomingMessage, outgoing: ServerResponse): void {
  const { url, method, headers } = incoming;
  incoming.pipe(
    request(siteUrl + url, { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
    ),
  );
}

export async function serveProxy(listener: RequestListener): Promise<ProxySite> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}

/** The same site, as one of the demo's users. Chrome drops a cookie given as an extra header once a page sets its own. */
export async function serveSignedIn(siteUrl: string, username: string): Promise<ProxySite> {
  const { headers } = await fetch(`${siteUrl}/api/login`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ username, password: 'nikhaar-demo' }),
  });
  const [cookie] = headers.getSetCookie().flatMap((each) => each.split(';'));
  return serveProxy((incoming, outgoing) => {
    incoming.headers.cookie = cookie;
    forward(siteUrl, incoming, outgoing);
  });
}
