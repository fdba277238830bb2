import type { Day } from '@nikhaar/contract';
import { FIGURE_WORDS } from '../../../vocabulary/figure-words';
import { type DayPart, LINE_WORDS } from '../../../vocabulary/line-words';
import { comingDate } from './days';
import { type Bounds, type Clock, hoursOf } from './hours';
import { type Part, type Sense, unusable } from './parts';
import type { Token } from './tokens';

const HIGHEST_PRICE = 10_000_000;

/** A number, or a word that stands by one. See `FIGURE_WORDS` for the signs. */
interface Figure {
  sign: string;
  value: number;
  /** As a time of day, where it can be one. */
  minutes?: number;
  tokens: Token[];
}

/** `h` is a number up to 24, `H` a time like 5:30, `D` a date like 26/12, and `n` any other. */
function numberFigure(token: Token): Figure {
  const { word } = token;
  const value = Number(word.replaceAll(',', ''));
  const [, hour, minute] = /^([01]?\d|2[0-4])(?:[:.]([0-5]\d))?$/.exec(word) ?? [];
  if (hour) return { sign: minute ? 'H' : 'h', value, minutes: +hour * 60 + +(minute ?? 0), tokens: [token] };
  const sign = /^\d\d?\/\d\d?(\/\d+)?$/.test(word) ? 'D' : Number.isNaN(value) ? '.' : 'n';
  return { sign, value, tokens: [token] };
}

/** `d` is a day or a part of one, which shows the 5 of "tomorrow 5" to be an hour. A dot is any other word. */
function plainSignAt(words: readonly string[], at: number): string {
  const { is = '' } = LINE_WORDS.at(words, at)?.meaning ?? {};
  return ['day', 'weekday', 'dayPart'].includes(is) ? 'd' : '.';
}

function figuresOf(tokens: readonly Token[]): Figure[] {
  const words = tokens.map(({ word }) => word);
  const figures: Figure[] = [];
  for (let at = 0; at < tokens.length; ) {
    const token = tokens[at] as Token;
    if (/^\d/.test(token.word)) {
      figures.push(numberFigure(token));
      at++;
      continue;
    }
    const { meaning: { sign = plainSignAt(words, at), value = 0 } = {}, length = 1 } =
      FIGURE_WORDS.at(words, at) ?? {};
    figures.push({ sign, value, minutes: value * 60, tokens: tokens.slice(at, at + length) });
    at += length;
  }
  return figures;
}

/** Makes one figure of a fraction and its number. "Sava baje" and "sava sau" leave out the one. */
function withFractions(figures: Figure[]): Figure[] {
  for (const [at, fraction] of figures.entries()) {
    if (fraction.sign !== 'f') continue;
    const next = figures[at + 1];
    const whole = next && /[hg]/.test(next.sign) ? figures.splice(at + 1, 1)[0] : undefined;
    const value = (whole?.value ?? 1) + fraction.value;
    const tokens = [...fraction.tokens, ...(whole?.tokens ?? [])];
    // A quarter to one is 12:45.
    figures[at] = { sign: whole ? 'H' : 'g', value, minutes: (value < 1 ? value + 12 : value) * 60, tokens };
  }
  return figures;
}

const NUMBER = /[nhHg]/;

/** The last amount among the figures, which of a range is its top. */
function priceIn(figures: readonly Figure[]): Sense | undefined {
  const at = figures.findLastIndex(({ sign }) => NUMBER.test(sign));
  const times = { k: 1000, s: 100 }[figures[at + 1]?.sign as string] ?? 1;
  const price = Math.floor((figures[at] as Figure).value * times);
  return price <= HIGHEST_PRICE ? { kind: 'max_price', price } : undefined;
}

function clocksIn(figures: readonly Figure[]): Clock[] {
  return figures.flatMap(({ sign, minutes = 0 }, at) => {
    if (!NUMBER.test(sign)) return [];
    const next = figures[at + 1]?.sign;
    const half = next === 'm' ? 'am' : next === 'p' ? 'pm' : undefined;
    return { minutes, half };
  });
}

function dateIn(figures: readonly Figure[], today: Day): Sense | undefined {
  const number = figures.find(({ sign }) => /[nhD]/.test(sign))?.tokens[0]?.word ?? '';
  const [day = 0, month = figures.find(({ sign }) => sign === 'M')?.value] = number.split('/').map(Number);
  const date = comingDate(day, month, today);
  return date ? { kind: 'date', date } : undefined;
}

export interface Setting {
  today: Day;
  dayPart: DayPart | undefined;
}

type Reader = (figures: readonly Figure[], setting: Setting) => Sense | undefined;

function timeIn(boundsOf: (first: Clock, last: Clock) => Bounds): Reader {
  return (figures, { dayPart }) => {
    const clocks = clocksIn(figures);
    return { kind: 'time', ...hoursOf(boundsOf(clocks[0] as Clock, clocks.at(-1) as Clock), dayPart) };
  };
}

const AMOUNT = '(?:r?(?:[nhHg][ks]|n)r?|r[hH]|hr)';
const MARKED_AMOUNT = '(?:r[nhH][ks]?r?|[nh]r|[nhHg][ks]r?)';
const HOUR = '(?:[hH][cmp]{0,2}|g[cmp]{1,2})';
const MARKED_HOUR = '(?:[hg][cmp]{1,2}|H[cmp]{0,2})';
const NO_FILTER: Reader = () => undefined;

/** Each takes its figures before the later ones are tried. */
const PATTERNS: [string, Reader][] = [
  ['[ueo]?[nhH]z', NO_FILTER],
  ['[nh]y?l?M|M[nh]y?(?![cmp])|[nh]y?Y|D', (figures, { today }) => dateIn(figures, today)],
  [`(?:[wau]?${AMOUNT}|[wau]?h(?=t[hH]k))t${AMOUNT}l?[UBw]?`, priceIn],
  [`o${AMOUNT}|${AMOUNT}[lt]?O`, NO_FILTER],
  [
    `u+l?${AMOUNT}(?:[lt]?[UB])?|${AMOUNT}[lt]?[UB]|e?${MARKED_AMOUNT}(?:u(?![hHg]))?|en(?!y)|nu(?![hHg])`,
    priceIn,
  ],
  [
    `[wa]?${HOUR}[tb]${HOUR}(?![ky])l?[Bw]?|a${HOUR}t?b${HOUR}`,
    timeIn((after, before) => ({ after, before })),
  ],
  [`a${HOUR}(?!y)A?|${HOUR}l?A|${MARKED_HOUR}t(?![BU])`, timeIn((after) => ({ after }))],
  [`b${HOUR}(?!y)|u${MARKED_HOUR}|${HOUR}[lt]?B`, timeIn((before) => ({ before }))],
  [`e?${MARKED_HOUR}|e${HOUR}(?!y)|(?<=d)h(?!y)|h(?=d)`, timeIn((at) => ({ at }))],
  ['uh', priceIn],
];

const READERS = PATTERNS.map(([pattern, read]) => ({ pattern: new RegExp(pattern, 'g'), read }));

/** The prices, hours and dates that a line gives in numbers. */
export function readFigures(tokens: readonly Token[], setting: Setting): Part[] {
  const figures = withFractions(figuresOf(tokens));
  const parts: Part[] = [];
  let signs = figures.map(({ sign }) => sign).join('');

  for (const { pattern, read } of READERS) {
    signs = signs.replace(pattern, (found: string, at: number) => {
      const own = figures.slice(at, at + found.length);
      const taken = own.flatMap((figure) => figure.tokens);
      const sense = read(own, setting);
      parts.push(sense ? { ...sense, tokens: taken } : unusable(taken));
      return '_'.repeat(found.length);
    });
  }
  return parts;
}
