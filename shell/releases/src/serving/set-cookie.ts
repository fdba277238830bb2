import type { Context } from 'koa';

/** `isSecure` is for a site whose visitors use HTTPS though its proxy does not say so. */
export function setCookie(
  ctx: Context,
  name: string,
  value: string,
  maxAge: number,
  isSecure: boolean,
): void {
  ctx.cookies.secure = isSecure || ctx.secure;
  ctx.cookies.set(name, value, { maxAge, httpOnly: true, sameSite: 'lax' });
}
