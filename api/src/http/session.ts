import { randomBytes } from 'node:crypto';
import { DAY_MS, MINUTE_MS } from '@nikhaar/contract';
import type { Context } from 'koa';
import { SessionRow, UserRow } from '../db/models/user';
import { hashOf } from '../hash';
import { deviceOf } from './device';
import type { Scope } from './handle';

const COOKIE = 'nikhaar_session';
const LIFETIME_MS = 30 * DAY_MS;
const ADMIN_LIFETIME_MS = DAY_MS / 2;
const SEEN_EVERY_MS = 5 * MINUTE_MS;

type SessionScope = Pick<Scope, 'ctx' | 'db' | 'config' | 'log' | 'now'>;

class SessionUser extends UserRow {
  declare last_seen_at: number | null;
  declare device: string | null;
}

export function sessionLifetimeOf({ role }: UserRow): number {
  return role === 'admin' ? ADMIN_LIFETIME_MS : LIFETIME_MS;
}

export function sessionTokenOf(ctx: Context): string | undefined {
  return ctx.cookies.get(COOKIE);
}

/** The stored id of the request's session, if it has a cookie. */
export function sessionIdOf(ctx: Context): string | undefined {
  const token = sessionTokenOf(ctx);
  return token ? hashOf(token) : undefined;
}

/** Sets a cookie that no script can read. A null value removes it. */
export function setPrivateCookie(
  { ctx, config }: SessionScope,
  name: string,
  value: string | null,
  reach: { maxAge: number; path?: string },
): void {
  // Behind a proxy that ends TLS the connection here is plain, though the visitor's is not.
  ctx.cookies.secure = ctx.secure || Boolean(config.publicUrl?.startsWith('https:'));
  ctx.cookies.set(name, value, { httpOnly: true, sameSite: 'lax', overwrite: true, ...reach });
}

function setCookie(scope: SessionScope, token: string | null): void {
  setPrivateCookie(scope, COOKIE, token, { maxAge: LIFETIME_MS });
}

/** A database that can only be read must still serve pages, so a failure here is only logged. */
async function noteSeen(
  { ctx, db, log, now }: SessionScope,
  sid: string,
  device: string | null,
): Promise<void> {
  await SessionRow.query(db)
    .findById(sid)
    .patch({ last_seen_at: now, device: device ?? deviceOf(ctx) })
    .catch((error: unknown) => log.warn({ err: error }, 'Could not note that a session was seen'));
}

export async function sessionUser(scope: SessionScope): Promise<UserRow | null> {
  const { ctx, db, now } = scope;
  const sid = sessionIdOf(ctx);
  if (!sid) return null;
  const user = await SessionUser.query(db)
    .select('users.*', 'sessions.last_seen_at', 'sessions.device')
    .join('sessions', 'sessions.user_id', 'users.id')
    .where('sessions.expire', '>', now)
    .findOne({ 'sessions.sid': sid, suspended_at: null, closed_at: null });
  if (user && now - (user.last_seen_at ?? 0) >= SEEN_EVERY_MS) await noteSeen(scope, sid, user.device);
  return user ?? null;
}

export async function endSession(scope: SessionScope): Promise<void> {
  const sid = sessionIdOf(scope.ctx);
  if (sid) await SessionRow.query(scope.db).deleteById(sid);
  setCookie(scope, null);
}

/** Signs a user in under a new id, so an id known before the sign-in is worth nothing after it. */
export async function startSession(scope: SessionScope, user: UserRow): Promise<void> {
  await endSession(scope);
  const token = randomBytes(32).toString('base64url');
  await SessionRow.query(scope.db).insert({
    sid: hashOf(token),
    user_id: user.id,
    expire: scope.now + sessionLifetimeOf(user),
    created_at: scope.now,
    last_seen_at: scope.now,
    device: deviceOf(scope.ctx),
  });
  setCookie(scope, token);
}
