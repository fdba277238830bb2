import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StartError } from '@nikhaar/api';

/** Longer than a proxy's usual 60 s. With Node's 5 s, a proxy can reuse a connection just as it is closed here. */
const KEEP_ALIVE_MS = 65_000;

interface Place {
  host: string;
  port: number;
}

function reasonFor({ code, message }: NodeJS.ErrnoException, { host, port }: Place, prefix: string): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Stop what is using it, or set ${prefix}PORT to another.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Set ${prefix}PORT to another.`;
  return `Cannot listen on ${prefix}HOST ${host}: ${message}`;
}

/** Takes the port, and says at which address this machine reaches it. `prefix` starts its settings' names. */
export async function listen(place: Place, prefix = ''): Promise<{ server: Server; url: string }> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }).listen(place.port, place.host);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new StartError(reasonFor(error, place, prefix));
  });

  const { address, family, port } = server.address() as AddressInfo;
  const host =
    family === 'IPv6' ? `[${address.replace(/^::$/, '::1')}]` : address.replace('0.0.0.0', '127.0.0.1');
  return { server, url: `http://${host}:${port}` };
}
