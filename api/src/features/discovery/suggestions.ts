import {
  cityNames,
  fold,
  POPULAR_SERVICE_NAMES,
  SERVICE_CATEGORIES,
  type Suggestion,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { salonsWithText } from './filters';
import { hasTerms, termsOf } from './search-terms';

const SALONS_READ = 100;
const SHOWN = { service: 3, city: 2, area: 3, salon: 4 };

const SERVICE_NAMES = [...new Set([...SERVICE_CATEGORIES, ...POPULAR_SERVICE_NAMES])];

/** Services, places and salons for what has been typed so far. Places and salons are always listed ones. */
export async function suggestionsFor(
  db: Knex,
  text: string,
  city: string | undefined,
): Promise<Suggestion[]> {
  const terms = await termsOf(db, text);
  if (terms.length === 0) return [];

  const salons = await salonsWithText(db, terms, city)
    .select('id', 'name', 'locality', 'city')
    .orderBy([{ column: 'review_count', order: 'desc' }, 'id'])
    .limit(SALONS_READ);

  const candidates: (Suggestion & { text: string })[] = [
    ...SERVICE_NAMES.map((name) => ({ kind: 'service' as const, name, text: name })),
    ...salons.map((salon) => ({
      kind: 'city' as const,
      name: salon.city,
      text: cityNames(salon.city).join(' '),
    })),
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
  for (const candidate of candidates.filter((each) => hasTerms(each.text, terms))) {
    const key = fold(`${candidate.kind} ${candidate.name} ${candidate.city} ${candidate.salon_id}`);
    if (!chosen.has(key) && room[candidate.kind]-- > 0) chosen.set(key, candidate);
  }
  return [...chosen.values()];
}
