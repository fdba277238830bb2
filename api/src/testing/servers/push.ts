// A stand-in for a browser's push service, after RFC 8030, 8291 and 8292. It checks the signature, and decrypts as the browser would.
import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { onLoopback } from './on-loopback';

export const pushSettingsFor = (origin) => ({
  PUSH_URL: origin,
  VAPID_PRIVATE_KEY: Buffer.alloc(32, 7).toString('base64url'),
  PUBLIC_URL: 'https://salons.example',
});

export function newSubscription(origin) {
  const pair = createECDH('prime256v1');
  const keys = { p256dh: pair.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  return { pair, subscription: { endpoint: `${origin}/push/${randomUUID()}`, keys } };
}

function isSigned(authorization, serverKey, origin) {
  const [, head, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  if (key !== serverKey || JSON.parse(Buffer.from(claims, 'base64url')).aud !== origin) return false;
  const [x, y] = [1, 33].map((from) => Buffer.from(key, 'base64url').toString('base64url', from, from + 32));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const checker = { key: publicKey, dsaEncoding: 'ieee-p1363' };
  return verify('sha256', Buffer.from(`${head}.${claims}`), checker, Buffer.from(signature, 'base64url'));
}

export async function startPush() {
  const devices = new Map();
  /** What the next requests meet: a status, or `lose` for a lost reply. */
  const next = [];

  const server = createServer(async (request, response) => {
    const [device, body, twist] = [devices.get(origin + request.url), await buffer(request), next.shift()];
    if (typeof twist === 'number') return response.writeHead(twist, { location: request.url }).end();
    if (!device) return response.writeHead(404).end();
    if (!isSigned(request.headers.authorization, device.serverKey, origin))
      return response.writeHead(403).end();
    if (!request.headers.ttl) return response.writeHead(400).end();
    if (body.length > 4096) return response.writeHead(413).end();
    const secrets = {
      version: 'aes128gcm',
      privateKey: device.pair,
      authSecret: device.subscription.keys.auth,
    };
    device.shown.push(JSON.parse(ece.decrypt(body, secrets)));
    return twist === 'lose' ? response.destroy() : response.writeHead(201).end();
  });
  const origin = `http://${await onLoopback(server)}`;

  return {
    next,
    env: pushSettingsFor(origin),
    /** As a browser's `pushManager.subscribe`. */
    subscribe(serverKey) {
      const device = { ...newSubscription(origin), serverKey, shown: [] };
      devices.set(device.subscription.endpoint, device);
      return device;
    },
    close: () => void server.close(),
  };
}
