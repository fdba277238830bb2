import type { Context } from 'koa';

/** Answers 304, without loading anything, to a caller who already has this version. */
export async function unlessUnchanged<Answer>(
  ctx: Context,
  tag: string,
  load: () => Promise<Answer>,
): Promise<Answer & { version: string }> {
  ctx.etag = tag;
  const version = ctx.etag;
  // A proxy that compresses makes the tag weak. `ctx.fresh` would refuse a browser, which adds `no-cache` to such a call.
  if (ctx.get('If-None-Match').replace(/^W\//, '') !== version) return { ...(await load()), version };
  ctx.status = 304;
  // The router sends no body with that status.
  return undefined as never;
}
