// Finds the prices and durations inside a line of a rate card.
import { FROM_AFTER, FROM_BEFORE, HOURS, MINUTES, RUPEES, UP_TO } from './amounts';
import { isVariant } from './variants';

export interface Found {
  text: string;
  start: number;
  end: number;
}

const WORD_END = String.raw`(?![\p{L}\p{M}\p{N}])`;
const DURATION = new RegExp(
  String.raw`(?<![\p{L}\p{N},:]|\d\.)(?:\d{1,2}(?:\.\d+)?-|\d{1,2} to )?` +
    String.raw`(?:(?:\d{1,2}(?:[.:]\d+)?|half(?: an)?) ?${HOURS}(?:\.?,? ?\d{1,2} ?${MINUTES})?|\d{1,3} ?${MINUTES}(?<!\dm(?= \d)|\d m(?= \d)))${WORD_END}`,
  'giu',
);

const SLASH = '(?:/[-=]|-/(?!\\d))';
const AMOUNT = String.raw`(?:${RUPEES} ?)?\d+(?:[,.]\d+)*k?(?: ?${RUPEES}${WORD_END}(?!\.? ?\d)|rs\b)?(?: ?${SLASH})?`;
// Neighbouring amounts are taken together: "300 / 500" is a range, and "500 60" is refused rather than guessed.
const PRICE = new RegExp(
  String.raw`(?:${FROM_BEFORE} ?)?(?:(?=₹)|(?<![\p{L}\p{N}]|\d[,.]))(?!\d [-\d₹R])${AMOUNT}(?:(?: ?(?:-|/|\||${UP_TO}) ?| )${AMOUNT})*` +
    String.raw`(?: ?${FROM_AFTER}(?!(?<=\+) ?\p{L}))?(?![\p{L}\p{N}%])`,
  'giu',
);
const MARKED = new RegExp(`${RUPEES}|${SLASH}`, 'i');
const MARKED_AFTER = new RegExp(`${SLASH}$`);

const COUNTED =
  /^ ?(carat|karat|kt?|ml|gms?|grams?|sittings?|sessions?|y(ea)?rs?|months?|days?|fingers?|inch(es)?|steps?|strands?|streaks?|pcs|pieces|vol|am|pm)\b/i;
const COUNTING = /\b(under|below|above|up ?to|spf|of|no\.?|age|level|since|x) ?$/i;
export const LEAST_BARE_PRICE = 20;

function findAll(text: string, pattern: RegExp): Found[] {
  return [...text.matchAll(pattern)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
}

export function findDurations(text: string): Found[] {
  return findAll(text, DURATION);
}

/** The amounts of "800/1000/1200" or "800 1000 1200". A range is one amount. */
export function amountsIn(price: string): string[] {
  return price
    .split(/(?<!-) ?\/(?![-=]) ?| ?\| ?|(?<=[\d=]|\/-) (?=[\d₹]|rs\.? ?\d)/i)
    .filter((amount) => /\d/.test(amount));
}

export function hasMarkedPrice(text: string): boolean {
  return findAll(text, PRICE).some((amount) => MARKED.test(amount.text));
}

/** Takes a line whose durations have been blanked out. */
export function findPrices(line: string): Found[] {
  const all = findAll(line, PRICE).filter(({ text }) => MARKED.test(text) || !/\d{6}/.test(text));
  const wordAfter = ({ end }: Found): string | undefined =>
    /^ (\p{L}[\p{L}\p{M}']*)/u.exec(line.slice(end))?.[1];
  const isInBrackets = ({ start }: Found): boolean => /\([^)]*$/.test(line.slice(0, start));

  /** A number without a rupee sign, which might be the 3 of "3 sittings" or the 360 of "Hydra 360 facial". */
  function isBarePrice(amount: Found): boolean {
    const [before, word] = [line.slice(0, amount.start), wordAfter(amount)];
    if (amount === all.at(-1) && !word) return true;
    if (COUNTED.test(line.slice(amount.end)) || COUNTING.test(before)) return false;
    if (!word) return /^[^\p{L}\p{N}]*$/u.test(line.slice(amount.end)) || isLarge(amount);
    if (/^(per|each|only|for|with)$/i.test(word)) return true;
    const startsAName = amount !== all.at(-1) && (!/^\p{Ll}/u.test(word) || !/\p{Lu}/u.test(line));
    return (
      isLarge(amount) &&
      /\p{L}/u.test(before) &&
      (startsAName || isVariant(word) || /^(now|offer)$/i.test(word))
    );
  }

  const marked = all.filter(({ text }) => MARKED.test(text));
  // A closing "/-" is often written once, for all the prices before it.
  const isSignless = marked.every(({ text }) => MARKED_AFTER.test(text));
  const prices = all.filter((amount) => marked.includes(amount) || (isSignless && isBarePrice(amount)));
  const outside = prices.filter((price) => !isInBrackets(price));
  return outside.length > 0 ? outside : prices;
}

function isLarge({ text }: Found): boolean {
  return /\dk/i.test(text) || Number(/\d[\d,]*/.exec(text)?.[0].replaceAll(',', '')) >= LEAST_BARE_PRICE;
}
