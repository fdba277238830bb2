import type { Site } from '@nikhaar/contract';
import type { Context } from 'koa';

/** The configured origin, or else the one that this request came to. Null when its Host header names none. */
export function originOf(site: Site, { protocol, host }: Pick<Context, 'protocol' | 'host'>): string | null {
  const own = `${protocol}://${host}`;
  return site.origin ?? (URL.canParse(own) ? new URL(own).origin : null);
}
