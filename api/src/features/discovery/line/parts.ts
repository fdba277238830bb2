import type { Audience, Day, Gender } from '@nikhaar/contract';
import type { SalonKind } from '../../../vocabulary/line-words';
import type { Treatment } from '../../../vocabulary/treatments';
import type { Place } from '../catalogue/gazetteer';
import type { Token } from './tokens';

export type Sense =
  | { kind: 'salon'; name: string; words: string[] }
  | { kind: 'service'; treatment: Treatment }
  | { kind: 'audience'; audience: Audience }
  | { kind: 'stylist'; gender: Gender }
  | { kind: 'city' | 'area'; places: [Place, ...Place[]] }
  | { kind: 'place_kind'; salonKind: SalonKind }
  | { kind: 'max_price'; price: number }
  | { kind: 'date'; date: Day }
  /** Minutes since midnight. */
  | { kind: 'time'; from?: number; to?: number }
  /** `forms` are the salons' words that count for it. */
  | { kind: 'word'; forms: string[] }
  | { kind: 'cheapest' | 'open_now' | 'near_me' | 'and' | 'filler' };

/** Some tokens of the line, and what they were read as. */
export type Part = Sense & { tokens: Token[] };

export type PartOf<Kind extends Part['kind']> = Part & { kind: Kind };

export function partsOf<Kind extends Part['kind']>(parts: readonly Part[], kind: Kind): PartOf<Kind>[] {
  return parts.filter((part): part is PartOf<Kind> => part.kind === kind);
}

/** For tokens that were understood, but for which there is no filter, such as "above 500". */
export function unusable(tokens: Token[]): Part {
  return { kind: 'word', forms: [], tokens };
}
