import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Middleware } from 'koa';
import type { Logger } from 'pino';
import proxyAddr from 'proxy-addr';

const REQUEST_ID = /^[\w-]{8,64}$/;

/** Some proxies add the port, and a socket that takes both families writes IPv4 as IPv6. */
function plainAddress(written = ''): string | undefined {
  const address = written.replace(/^\[(.+)\](:\d+)?$/, '$1').replace(/^([\d.]+):\d+$/, '$1');
  return isIP(address) ? ipaddr.process(address).toString() : undefined;
}

/**
 * Settles a request's address, scheme and id. Headers that claim them count only from a trusted proxy, and
 * the address is the nearest one that is not a trusted proxy's, so a visitor cannot choose their own.
 */
export function identify(trustedProxies: string[], log: Logger): Middleware {
  const trusts = proxyAddr.compile(trustedProxies);

  return (ctx, next) => {
    const peer = ctx.socket.remoteAddress ?? '';
    const isProxied = trusts(peer, 0);
    ctx.request.ip = (isProxied && plainAddress(proxyAddr(ctx.req, trusts))) || (plainAddress(peer) ?? '');
    // Koa's own `proxy` switch would believe anyone.
    if (isProxied && /^https\b/i.test(ctx.get('X-Forwarded-Proto')))
      Object.defineProperty(ctx.request, 'protocol', { value: 'https' });

    const given = ctx.get('X-Request-Id');
    const id = isProxied && REQUEST_ID.test(given) ? given : randomUUID();
    ctx.set('X-Request-Id', id);
    ctx.state.requestId = id;
    ctx.state.log = log.child({ request_id: id });
    // What the web server adds when it calls the API for this visitor.
    ctx.state.apiHeaders = {
      'X-Forwarded-For': ctx.ip,
      'X-Forwarded-Proto': ctx.protocol,
      'X-Request-Id': id,
    };
    return next();
  };
}
