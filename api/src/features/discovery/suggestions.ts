import { cityNames, POPULAR_SERVICE_NAMES, SERVICE_CATEGORIES, type Suggestion } from '@nikhaar/contract';
import { TREATMENTS } from '../../vocabulary/treatments';
import { isLatin, wordsOf } from '../../vocabulary/words';
import type { Catalogue } from './catalogue/catalogue';
import type { Listing } from './catalogue/listings';
import { lineWithout } from './line/line-without';
import { type Part, partsOf } from './line/parts';
import { byRelevance } from './relevance';
import { type Wish, wishOf } from './wish';
import { startingWith } from './word-starts';

const SALONS_READ = 100;
const SHOWN = { service: 3, city: 2, area: 3, salon: 4 };

const ALWAYS_OFFERED: readonly string[] = [...SERVICE_CATEGORIES, ...POPULAR_SERVICE_NAMES];
const SERVICES = [...new Set([...ALWAYS_OFFERED, ...TREATMENTS.map(({ name }) => name)])].map((name) => ({
  name,
  words: wordsOf(name),
}));

/** Whether each of the parts is one of the words, or starts one. */
function isTypedOf(words: readonly string[], parts: readonly Part[]): boolean {
  return parts.every((part) =>
    words.some(
      (word) =>
        (part.kind === 'word' && part.forms.includes(word)) || word.startsWith(part.tokens[0]?.word ?? ' '),
    ),
  );
}

function suggestionOf({ id, name, city }: Listing): Suggestion {
  return { kind: 'salon', name, city, salon_id: id };
}

function isOffered(catalogue: Catalogue, service: string): boolean {
  return ALWAYS_OFFERED.includes(service) || catalogue.has('offers', service);
}

/** The services and places that some parts at the end of the line are, or are the start of. */
function completionsOf(
  catalogue: Catalogue,
  typed: readonly Part[],
  salons: readonly Listing[],
): Suggestion[] {
  const [last] = typed.length === 1 ? typed : [];
  const fits = (words: readonly string[]): boolean =>
    typed.at(-1)?.kind === 'word' && isTypedOf(words, typed);
  const services = SERVICES.filter(({ name, words }) => {
    const isMeant =
      last?.kind === 'service'
        ? last.treatment.name === name
        : last?.kind === 'place_kind'
          ? words.join() === last.salonKind
          : fits(words);
    return isMeant && isOffered(catalogue, name);
  });
  const cities = [...new Set(salons.map(({ city }) => city))].filter(
    (city) => last?.kind === 'city' || fits(cityNames(city).flatMap(wordsOf)),
  );
  const inLocality = catalogue.having(
    ['locality'],
    last?.kind === 'area' ? last.places.map(({ key }) => key) : [],
  );
  const areas = salons.filter(({ id, locality }) => inLocality[id] || (locality && fits(wordsOf(locality))));
  return [
    ...services.map(({ name }): Suggestion => ({ kind: 'service', name })),
    ...cities.map((name): Suggestion => ({ kind: 'city', name })),
    ...areas.map(({ locality, city }): Suggestion => ({ kind: 'area', name: locality ?? '', city })),
  ];
}

/** Those whose own name is what is being typed. */
function salonsTyped(catalogue: Catalogue, { used, named }: Wish, salons: readonly Listing[]): Listing[] {
  if (partsOf(used, 'salon').length > 0) return [...salons];
  const words = partsOf(used, 'word');
  const typed = words.length > 0 ? words : used.filter(({ kind }) => kind !== 'city' || used.length === 1);
  const hasService = catalogue.having(
    ['named'],
    partsOf(typed, 'service').map(({ treatment }) => treatment.name),
  );
  const fitting = salons.filter(
    ({ id, name }) => (typed.length === 1 && hasService[id]) || isTypedOf(wordsOf(name), typed),
  );
  return [...named, ...(typed.length > 0 ? fitting : [])];
}

/**
 * Completes a last word that the line's reading does not take as unfinished: "ko" is also a Hindi filler, "ani"
 * is Marathi for "and", and half of a Devanagari word sounds like no whole one. As a
 * last resort it completes any lone word: "sham" means evening, and begins Shamiana.
 */
function startedBy(
  catalogue: Catalogue,
  { filters, parts }: Wish,
  now: number,
  isLastResort: boolean,
): Suggestion[] {
  const last = parts.at(-1);
  const word = last?.tokens.at(-1)?.word;
  if (!last || !word) return [];
  const isUnfinished = ['filler', 'and'].includes(last.kind) || (last.kind === 'word' && !isLatin(word));
  if (!isUnfinished && !(isLastResort && parts.length === 1)) return [];

  const search = lineWithout(filters.search ?? '', parts, [last]) || undefined;
  const { salons } = wishOf(catalogue, { ...filters, search }, now);
  const areas = new Map(salons.map(({ locality, city }) => [`${locality} ${city}`, { locality, city }]));
  const completions = startingWith(word, [
    ...SERVICES.flatMap(({ name }) => (isOffered(catalogue, name) ? { kind: 'service' as const, name } : [])),
    ...[...new Set(salons.map(({ city }) => city))].map((name) => ({ kind: 'city' as const, name })),
    ...[...areas.values()].flatMap(({ locality: name, city }) =>
      name ? { kind: 'area' as const, name, city } : [],
    ),
  ]).map((each) => ({ ...each, search }));
  // Further on in a line, such a word is more likely meant as itself than as the start of a salon's name.
  const named = parts.length === 1 && isLatin(word) ? salons.map(suggestionOf) : [];
  return [...completions, ...startingWith(word, named)];
}

/** Services, places and salons for what has been typed so far. Places and salons are always listed ones. */
export function suggestionsFor(
  catalogue: Catalogue,
  line: string,
  city: string | undefined,
  now: number,
): Suggestion[] {
  const wish = wishOf(catalogue, { search: line, city, sort: 'reviews', page: 1, per_page: 1 }, now, 1);
  const salons = byRelevance(catalogue, wish.salons, wish.used).slice(0, SALONS_READ);

  const candidates: Suggestion[] = [2, 1].flatMap((count) => {
    const typed = wish.parts.slice(-count);
    const search = lineWithout(line, wish.parts, typed) || undefined;
    return typed.length === count
      ? completionsOf(catalogue, typed, salons).map((each) => ({ ...each, search }))
      : [];
  });
  const ownNames = salonsTyped(catalogue, wish, salons).map(suggestionOf);
  candidates.push(...startedBy(catalogue, wish, now, candidates.length + ownNames.length === 0));

  const chosen = new Map<string, Suggestion>();
  const room = { ...SHOWN };
  for (const candidate of wish.named.length > 0
    ? [...ownNames, ...candidates]
    : [...candidates, ...ownNames]) {
    const key = `${candidate.kind} ${candidate.name} ${candidate.city} ${candidate.salon_id}`.toLowerCase();
    if (!chosen.has(key) && room[candidate.kind]-- > 0) chosen.set(key, candidate);
  }
  return [...chosen.values()];
}
