// A ticket proves that a server gave one version to one visitor during one watch. Only a page carries one.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { DAY_MS, type RemoteRecord, type Watch } from '@nikhaar/contract';
import type { Context } from 'koa';
import type { VersionName } from '../builds/stored-versions';
import { setCookie } from '../serving/set-cookie';

const COOKIE = 'nikhaar_visitor';
const VISITOR = /^[\da-f]{16}$/;
const TICKET = /^([\da-f]{16})\.[\da-f]{32}$/;

export function activeWatch({ canary }: RemoteRecord): Watch | undefined {
  return canary?.watch && canary.watch.until > Date.now() ? canary.watch : undefined;
}

/** A random name for this browser, by which it counts only once. */
export function visitorOf(ctx: Context, isSecure: boolean): string {
  const held = ctx.cookies.get(COOKIE) ?? '';
  if (VISITOR.test(held)) return held;
  const visitor = randomBytes(8).toString('hex');
  setCookie(ctx, COOKIE, visitor, DAY_MS, isSecure);
  return visitor;
}

export function ticketFor({ secret }: Watch, { name, version }: VersionName, visitor: string): string {
  const signature = createHmac('sha256', secret).update(`${name} ${version} ${visitor}`).digest('hex');
  return `${visitor}.${signature.slice(0, 32)}`;
}

/** The visitor who was given this ticket, unless it is forged or for something else. */
export function holderOf(watch: Watch, served: VersionName, ticket: string): string | undefined {
  const [, visitor] = TICKET.exec(ticket) ?? [];
  if (!visitor) return undefined;
  return timingSafeEqual(Buffer.from(ticket), Buffer.from(ticketFor(watch, served, visitor)))
    ? visitor
    : undefined;
}
