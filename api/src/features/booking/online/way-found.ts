import { FOUND_COOKIE, foundMark, WAYS_FOUND, type WayFound } from '@nikhaar/contract';
import type { Context } from 'koa';

/** The link by which this visitor last opened a named address, if it was this salon's. */
export function wayFound(ctx: Context, salonId: number): WayFound | null {
  const cookie = ctx.cookies.get(FOUND_COOKIE);
  return WAYS_FOUND.find((way) => cookie === foundMark(salonId, way)) ?? null;
}
