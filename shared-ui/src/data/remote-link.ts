import type { CallInput, CallOutput, LinkCount, NavigationLink, ReadCall } from '@nikhaar/contract';
import type { LucideIcon } from 'lucide-react';

/** One entry of a remote's `src/navigation.ts`, which the build turns into data for the manifest. */
export interface RemoteLink extends Omit<NavigationLink, 'icon'> {
  icon?: LucideIcon;
}

type NumberIn<Answer> = { [Key in keyof Answer]: Answer[Key] extends number ? Key : never }[keyof Answer];
type QueryOf<C extends ReadCall> = CallInput<C> extends { query?: infer Query } ? Query : never;

/** A number in a call's answer, to show beside a link. A paged call has `total`, and a list has `length`. */
export function countOf<C extends ReadCall & { params?: never }>(
  { path, paged, reads, access }: C,
  field: CallOutput<C> extends unknown[] ? 'length' : NumberIn<CallOutput<C>> & string,
  query?: QueryOf<C>,
): LinkCount {
  const roles = access === 'public' ? undefined : access;
  return { path, query: query as LinkCount['query'], field, paged, reads, roles };
}
