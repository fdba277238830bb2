import { randomBytes } from 'node:crypto';
import type { Call } from '@nikhaar/contract';
import { DAY_MS, MINUTE_MS } from '@nikhaar/contract';
import type { Context } from 'koa';
import { hashOf } from '../../../platform/hash';
import { SESSION_COOKIE, sessionTokenOf, setPrivateCookie } from '../../../platform/http/cookies';
import type { Scope } from '../../../platform/http/handle';
import { actingUser } from '../second-factor/required';
import { UserRow } from '../user-row';
import { deviceOf } from './device';
import { SessionRow } from './session-row';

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

/** The stored id of the request's session, if it has a cookie. */
export function sessionIdOf(ctx: Context): string | undefined {
  const token = sessionTokenOf(ctx);
  return token ? hashOf(token) : undefined;
}

function setCookie(scope: SessionScope, token: string | null): void {
  setPrivateCookie(scope, SESSION_COOKIE, token, { maxAge: LIFETIME_MS });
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

/** Who a call is made as, if anybody. */
export async function viewerOf(scope: SessionScope, call: Call): Promise<UserRow | null> {
  return actingUser(call, scope.config, await sessionUser(scope));
}
