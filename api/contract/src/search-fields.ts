import * as z from 'zod/mini';
import { asTyped, line } from './fields';
import { fold } from './text';

/** One of a list whose first choice, `all`, means no filter. */
export function choice(label: string): z.ZodMiniOptional<z.ZodMiniType<string | undefined, string>> {
  const read = (input: unknown): unknown =>
    typeof input === 'string' && ['', 'all'].includes(fold(input)) ? undefined : input;
  return z.optional(asTyped<string, string | undefined>(read, z.optional(line(label, { max: 60 }))));
}

export const searchText = z.optional(line('Search text', { max: 100 }));
