import { once } from 'node:events';

/** Starts a server on a free loopback port, and gives its `host:port`. */
export async function onLoopback(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${server.address().port}`;
}
