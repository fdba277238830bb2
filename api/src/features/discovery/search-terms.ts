import { fold, SERVICE_CATEGORIES } from '@nikhaar/contract';
import type { Catalogue } from './catalogue';
import { FILLER_WORDS, meaningOf } from './everyday-words';
import type { Listing } from './listings';
import { correctionsOf } from './spelling';

/** Correcting reads every word of the catalogue, so a search does it for only so many words. */
const CORRECTED_WORDS = 4;

/** One word of a search, as the spellings that count for it. A salon must have one spelling of every term. */
export type Term = readonly string[];

/** Splits folded text, keeping together the pairs that mean one thing, like "hair cut". */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const word of fold(text).match(/[^\s,]+/g) ?? []) {
    const pair = `${words.at(-1)} ${word}`;
    if (meaningOf(pair)) words.splice(-1, 1, pair);
    else words.push(word);
  }
  return [...new Set(words)].filter((word) => !FILLER_WORDS.has(word));
}

export function termsOf(catalogue: Catalogue, text = ''): Term[] {
  const terms: Term[] = [];
  for (const [index, word] of wordsOf(text).entries()) {
    const corrections = meaningOf(word) || index >= CORRECTED_WORDS ? [] : correctionsOf(catalogue, word);
    if (corrections.some((each) => FILLER_WORDS.has(each))) continue;
    terms.push([...new Set([word, ...corrections].flatMap((each) => meaningOf(each) ?? each))]);
  }
  return terms;
}

function hasTerm(folded: string, term: Term): boolean {
  return term.some((spelling) => folded.includes(spelling));
}

export function hasTerms(folded: string, terms: readonly Term[]): boolean {
  return terms.every((term) => hasTerm(folded, term));
}

/** Like `hasTerm` on a salon's search text, which it reads only to see whether a pair's words are together. */
function termFilter(catalogue: Catalogue, term: Term): (listing: Listing) => boolean {
  const tokens = catalogue.view('tokens', () => [...catalogue.byToken.keys()]);
  const having = (parts: Term): Uint8Array =>
    catalogue.byToken.having(tokens.filter((token) => hasTerm(token, parts)));

  const hasWord = having(term.filter((spelling) => !spelling.includes(' ')));
  const pairs = term
    .filter((spelling) => spelling.includes(' '))
    .map((pair) => ({ pair, halves: pair.split(' ').map((half) => having([half])) }));
  return ({ id, search_text }) =>
    hasWord[id] === 1 ||
    pairs.some(({ pair, halves }) => halves.every((half) => half[id]) && search_text.includes(pair));
}

/** Those of the salons whose search text has every term. */
export function withTerms(
  catalogue: Catalogue,
  salons: readonly Listing[],
  terms: readonly Term[],
): readonly Listing[] {
  return terms.reduce(
    (left, term) => (left.length > 0 ? left.filter(termFilter(catalogue, term)) : left),
    salons,
  );
}

/** The service category that a search is, when it is nothing else. */
export function serviceNamedBy([term, ...others]: readonly Term[]): string | undefined {
  return others.length === 0
    ? SERVICE_CATEGORIES.find((category) => term?.includes(fold(category)))
    : undefined;
}
