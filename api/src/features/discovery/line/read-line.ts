import { addDays, cityNames, type Day } from '@nikhaar/contract';
import { LINE_WORDS, type Meaning } from '../../../vocabulary/line-words';
import type { Catalogue } from '../catalogue/catalogue';
import { correct } from './corrections';
import { comingWeekday } from './days';
import { readFigures } from './figures';
import { DAY_PARTS } from './hours';
import { ownNameIn } from './own-name';
import { type Part, partsOf, type Sense } from './parts';
import { type Token, tokensOf } from './tokens';

const STREET_WORDS = ['road', 'rd', 'highway', 'hwy', 'marg', 'street', 'रोड', 'मार्ग'];
const BARE_PRICE = /^[1-9]\d{1,3}[09]$|^\d\d?,\d{3}$/;

function sensesOf(meaning: Meaning, catalogue: Catalogue, today: Day, isNext: boolean): Sense[] {
  switch (meaning.is) {
    case 'treatment':
      return [{ kind: 'service', treatment: meaning.treatment }];
    case 'audience':
      return [{ kind: 'audience', audience: meaning.audience }];
    case 'stylist':
      return [{ kind: 'stylist', gender: meaning.gender }];
    case 'kind':
      return [{ kind: 'place_kind', salonKind: meaning.kind }];
    case 'day': {
      const date: Sense = { kind: 'date', date: addDays(today, meaning.daysAhead) };
      return meaning.dayPart ? [date, { kind: 'time', ...DAY_PARTS[meaning.dayPart] }] : [date];
    }
    case 'weekday':
      return [{ kind: 'date', date: comingWeekday(meaning.weekday, today, isNext) }];
    case 'dayPart':
      return [{ kind: 'time', ...DAY_PARTS[meaning.dayPart] }];
    case 'word':
      return [{ kind: 'word', forms: meaning.words.flatMap((word) => catalogue.dictionary.formsOf(word)) }];
    default: {
      const kinds = {
        now: 'open_now',
        cheap: 'cheapest',
        nearMe: 'near_me',
        and: 'and',
        next: 'filler',
        filler: 'filler',
      } as const;
      return [{ kind: kinds[meaning.is] }];
    }
  }
}

function readPhrases(catalogue: Catalogue, tokens: readonly Token[], today: Day): Part[] {
  const words = tokens.map(({ word }) => word);
  const isNext = LINE_WORDS.meaningsIn(words).some(({ is }) => is === 'next');
  const parts: Part[] = [];

  for (let at = 0; at < tokens.length; ) {
    const { word, meant } = tokens[at] as Token;
    const known = LINE_WORDS.at(words, at);
    const place = catalogue.gazetteer.at(words, at);
    const isCity = place?.meaning[0].field === 'city';
    const isStreet = STREET_WORDS.includes(words[at + (place?.length ?? 1)] ?? '');

    let senses: Sense[];
    let length = 1;
    if (place && place.length > (known?.length ?? 0) && !(isCity && isStreet)) {
      [senses, length] = [[{ kind: isCity ? 'city' : 'area', places: place.meaning }], place.length];
    } else if (known) {
      [senses, length] = [sensesOf(known.meaning, catalogue, today, isNext), known.length];
    } else {
      // A city that has no salon is not the road that bears its name.
      const isAbsentCity = cityNames(word).length > 1 && !isStreet;
      const forms = [word, ...word.split(/[.,:/]/).slice(-1)]
        .flatMap((each) => catalogue.dictionary.formsOf(each))
        // Sounding like a filler says nothing: थाई is not the "The" of a salon's name.
        .filter((form) => LINE_WORDS.at([form], 0)?.meaning.is !== 'filler');
      senses = [{ kind: 'word', forms: isAbsentCity ? [] : [...new Set([...forms, ...(meant ?? [])])] }];
    }
    for (const sense of senses) parts.push({ ...sense, tokens: tokens.slice(at, at + length) });
    at += length;
  }
  return parts;
}

/** The runs of tokens that no part has taken. */
function leftBy(tokens: readonly Token[], parts: readonly Part[]): Token[][] {
  const taken = new Set(parts.flatMap((part) => part.tokens));
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (taken.has(token)) runs.push([]);
    else runs.at(-1)?.push(token);
  }
  return runs;
}

/** Makes one part of "evening" and "after 6", whose hours already allow for it. */
function withOneTime(figures: readonly Part[], phrases: readonly Part[]): Part[] {
  const [first, ...others] = partsOf(figures, 'time');
  if (!first) return [...figures, ...phrases];
  const tokens = partsOf([...figures, ...phrases], 'time').flatMap((part) => part.tokens);
  const time = { ...first, tokens };
  for (const { from, to } of others) Object.assign(time, { from: time.from ?? from, to: time.to ?? to });
  return [time, ...[...figures, ...phrases].filter(({ kind }) => kind !== 'time')];
}

/** In "haircut 300" the number is a price, and in "sector 150" it is not. */
function withBarePrice(parts: readonly Part[]): Part[] {
  const hasService = parts.some(({ kind }) => kind === 'service');
  return parts.map((part, at) => {
    const { word } = part.tokens[0] as Token;
    const isPrice = hasService && part.kind === 'word' && part.tokens.length === 1 && BARE_PRICE.test(word);
    const isAddress = /^(sector|plot|no|block|phase)$/.test(parts[at - 1]?.tokens.at(-1)?.word ?? '');
    return isPrice && !isAddress
      ? { kind: 'max_price', price: Number(word.replace(',', '')), tokens: part.tokens }
      : part;
  });
}

/** Reads a typed line into its parts, from left to right. */
export function readLine(catalogue: Catalogue, line: string, today: Day, shortestStart?: number): Part[] {
  const typed = tokensOf(line);
  const exactName = ownNameIn(catalogue, typed);
  const tokens = exactName?.tokens.length === typed.length ? typed : correct(catalogue, typed, shortestStart);
  const names = [ownNameIn(catalogue, tokens) ?? []].flat();

  const dayParts = LINE_WORDS.meaningsIn(tokens.map(({ word }) => word));
  const [dayPart] = dayParts.flatMap((meaning) => ('dayPart' in meaning && meaning.dayPart) || []);
  const figures = leftBy(tokens, names).flatMap((run) => readFigures(run, { today, dayPart }));
  const phrases = leftBy(tokens, [...names, ...figures]).flatMap((run) => readPhrases(catalogue, run, today));

  const startOf = (part: Part): number => Math.min(...part.tokens.map(({ start }) => start));
  return withBarePrice([...names, ...withOneTime(figures, phrases)].sort((a, b) => startOf(a) - startOf(b)));
}
