import { treatmentsIn } from '../../../vocabulary/services';
import type { Entry, Values } from '../import-kind';
import { MINUTES } from './amounts';
import { amountsIn, type Found, findDurations, findPrices } from './find-amounts';
import { isBodyPart, isVariant, splitVariant, variantOf } from './variants';

/** Stands where a price or a duration was cut out. Tidy text has no line break of its own. */
const CUT = '\n';

const SHARED_UNIT = new RegExp(
  String.raw`\b(\d{2,3}) ?/ ?(?=(?:\d{2,3} ?/ ?){0,4}\d{2,3} ?${MINUTES}\b)`,
  'gi',
);
/** What stands between two prices of one service, of which only the owner knows the right one. */
const NO_NAME = /^$|^\+|^(now|was|offer|or|and|extra|add|plus|instead|save|worth|after|mrp)\b/i;

const LEADS_TO_PRICE = /(?: (?:for|at|just|सिर्फ|फक्त))+$/i;

function tidyPiece(piece: string): string {
  return piece
    .replace(/[-\s.…_=*~]{4,}/g, ' - ')
    .replace(/^(?:[-\s.…_:;,|@=*~/&•·→)\]]|only\b)+|[-\s.…_:;,|@=*~/•·→>([]+$/g, '')
    .replace(/^\(([^()]*)\)?$/, '$1');
}

function piecesOf(text: string): string[] {
  return text
    .split(/\n|\.{3,}|…/)
    .map(tidyPiece)
    .filter(Boolean);
}

function blanked(text: string, spans: Found[]): string {
  return spans.reduce(
    (rest, { start, end }) => rest.slice(0, start) + CUT.repeat(end - start) + rest.slice(end),
    text,
  );
}

function oneService(words: string, price: string, durations: Found[]): Values[] {
  const [named = '', ...others] = piecesOf(words);
  const name = price ? named.replace(LEADS_TO_PRICE, '') : named;
  const values = { name, price, duration: durations.at(-1)?.text ?? '', description: others.join(', ') };

  // "Massage 60/90 min 1500/2200"
  const amounts = amountsIn(price);
  if (durations.length < 2 || amounts.length !== durations.length) return [values];
  return durations.map(({ text }, at) => ({ ...values, price: amounts[at] ?? '', duration: text }));
}

/** Names what each price is for. A label that is only a variant belongs to the service before it. */
function namesOf(labels: string[], tail: string): Values[] {
  const [first = '', ...rest] = labels;
  // "Haircut ₹300 men, ₹500 women" has each variant after its price.
  if ([...rest, tail].every(isVariant)) return [...rest, tail].map((variant) => variantOf(first, variant));

  let base = '';
  return labels.map((label, at) => {
    if (at > 0 && (!label || isVariant(label))) return variantOf(base, label);
    const next = labels[at + 1] ?? '';
    const split = isVariant(next) ? splitVariant(label, { mayLead: !/^w(ith|\/)/i.test(next) }) : undefined;
    base = split?.base ?? label;
    return variantOf(base, split?.variant ?? '');
  });
}

/** The "loreal" of "Colour garnier 200 loreal 350" may be a service, or a kind of the one before it. */
function doubtAbout(name: string, before: string): string | undefined {
  const isUnknown = /^\p{L}+$/u.test(name) && !isBodyPart(name) && treatmentsIn(name).length === 0;
  return isUnknown && before.includes(' ')
    ? `"${name}" may be a kind of the service before it. Give its full name`
    : undefined;
}

/** The services on one line of a rate card. The price is empty where the line has none. */
export function splitLine(line: number, typed: string): Entry[] {
  const text = typed.replace(SHARED_UNIT, (whole, minutes: string) =>
    Number(minutes) <= 180 ? `${minutes} min / ` : whole,
  );
  const durations = findDurations(text);
  const words = blanked(text, durations);
  const prices = findPrices(words);
  const asOne = (): Values[] =>
    oneService(blanked(words, prices), prices.map((price) => price.text).join(' and '), durations);
  if (prices.length < 2) return asOne().map((values) => ({ line, values }));

  const between = (from = 0, to?: number): string => piecesOf(words.slice(from, to)).join(' ');
  const labels = prices.map(({ start }, at) => between(prices[at - 1]?.end, start));
  const isTimed = durations.length === prices.length;
  if (labels.slice(1).some((label) => NO_NAME.test(label) && !isVariant(label) && (label || !isTimed))) {
    return asOne().map((values) => ({ line, values }));
  }

  const tail = between(prices.at(-1)?.end);
  const areVariants = labels.slice(1).every(isVariant);
  const leadsPrice = (durations[0]?.start ?? 0) < (prices[0]?.start ?? 0);
  return namesOf(labels, tail).map((named, at) => {
    const [from = 0, to = text.length] = leadsPrice
      ? [prices[at - 1]?.end, prices[at]?.start]
      : [prices[at]?.end, prices[at + 1]?.start];
    const own = durations.find(({ start }) => start >= from && start < to);
    const duration = (own ?? (areVariants && durations.length === 1 ? durations[0] : undefined))?.text ?? '';
    const description = isVariant(tail) || (!areVariants && at < prices.length - 1) ? '' : tail;
    const doubt = doubtAbout(named.name ?? '', labels[at - 1] ?? '');
    return { line, doubt, values: { price: prices[at]?.text ?? '', duration, description, ...named } };
  });
}
