import type { Scope } from './handle';

/** Where visitors reach the site, for an address that another service is given. */
export function originOf({ config, ctx }: Pick<Scope, 'config' | 'ctx'>): string {
  return config.publicUrl ?? `${ctx.protocol}://${ctx.host}`;
}
