import type { Context } from 'koa';
import type { Scope } from './handle';

export const SESSION_COOKIE = 'nikhaar_session';
export function sessionTokenOf(ctx: Context): string | undefined {
  return ctx.cookies.get(SESSION_COOKIE);
}

/** Sets a cookie that no script can read. A null value removes it. */
export function setPrivateCookie(
  { ctx, config }: Pick<Scope, 'ctx' | 'config'>,
  name: string,
  value: string | null,
  reach: { maxAge: number; path?: string },
): void {
  // Behind a proxy that ends TLS the connection here is plain, though the visitor's is not.
  ctx.cookies.secure = ctx.secure || Boolean(config.publicUrl?.startsWith('https:'));
  ctx.cookies.set(name, value, { httpOnly: true, sameSite: 'lax', overwrite: true, ...reach });
}
