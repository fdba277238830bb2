import {
  cityNames,
  fold,
  POPULAR_SERVICE_NAMES,
  SERVICE_CATEGORIES,
  type Suggestion,
} from '@nikhaar/contract';
import type { Catalogue } from './catalogue';
import { cityKeyOf } from './filters';
import { inOrder } from './order';
import { hasTerms, termsOf, withTerms } from './search-terms';

const SALONS_READ = 100;
const SHOWN = { service: 3, city: 2, area: 3, salon: 4 };

const SERVICE_NAMES = [...new Set([...SERVICE_CATEGORIES, ...POPULAR_SERVICE_NAMES])];

/** Services, places and salons for what has been typed so far. Places and salons are always listed ones. */
export function suggestionsFor(catalogue: Catalogue, text: string, city: string | undefined): Suggestion[] {
  const terms = termsOf(catalogue, text);
  if (terms.length === 0) return [];

  const ordered = inOrder(catalogue, 'reviews', 'desc', cityKeyOf(city));
  const salons = withTerms(catalogue, ordered, terms).slice(0, SALONS_READ);
  const cities = new Set(salons.map((salon) => salon.city));

  const candidates: (Suggestion & { text: string })[] = [
    ...SERVICE_NAMES.map((name) => ({ kind: 'service' as const, name, text: name })),
    ...[...cities].map((name) => ({ kind: 'city' as const, name, text: cityNames(name).join(' ') })),
    ...salons.map(({ locality, city }) => ({
      kind: 'area' as const,
      name: locality ?? '',
      city,
      text: locality ?? '',
    })),
    ...salons.map(({ id, name, city }) => ({ kind: 'salon' as const, name, city, salon_id: id, text: name })),
  ];

  const chosen = new Map<string, Suggestion>();
  const room = { ...SHOWN };
  for (const candidate of candidates) {
    if (room[candidate.kind] <= 0 || !hasTerms(fold(candidate.text), terms)) continue;
    const key = fold(`${candidate.kind} ${candidate.name} ${candidate.city} ${candidate.salon_id}`);
    if (!chosen.has(key) && room[candidate.kind]-- > 0) chosen.set(key, candidate);
  }
  return [...chosen.values()];
}
