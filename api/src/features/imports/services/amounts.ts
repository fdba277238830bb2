import { tidyLine, westernDigits } from '@nikhaar/contract';

// Regular expression sources, shared with the rate card, which has to find these inside a line.
export const RUPEES = String.raw`(?:₹|₨|\brs\.?|\binr|\brup(?:ees?|a?i?y[ae])|(?<![\u0900-\u0963])(?:रुपये|रुपए|रुपया|रु\.?|रू\.?))`;
export const FROM_BEFORE = String.raw`(?:\b(?:start(?:s|ing)?(?: from| at| @)?|from))`;
export const FROM_AFTER = String.raw`(?:\+|onw(?:[ao]?r)?ds?\.?|(?:and|&) (?:above|up)|se shuru|से(?: शुर[ूु])?|पासून(?: पुढे)?)`;
export const UP_TO = '(?:to|se(?= ?\\d)|से|ते)';
export const HOURS = '(?:hours?|hrs?|h|घंटे|घंटा|तास)';
export const MINUTES = '(?:minutes?|mins?|mi?nts?|mts?|m|मिनट|मिनिटे|मिनिट)';

const LONGEST = 60;

/** Hindi and Marathi count hours in words, and have one for each common fraction. */
// biome-ignore format: a table
const HOURS_IN_WORDS: [words: string, hours: number][] = [
  ['आधा|आधे|अर्धा', 0.5], ['पौना|पौन|पाऊण', 0.75], ['सवा|सव्वा', 1.25], ['डे(?:ढ़?|\u095D)|दीड', 1.5], ['ढाई|अडीच', 2.5],
  ['एक', 1], ['दोन?', 2], ['तीन', 3], ['चार', 4],
];
// In साढ़े तीन and सवा दो the word before changes the number, so those are left for the owner.
const SAID_HOURS = HOURS_IN_WORDS.map(([words, hours]): [RegExp, string] => [
  new RegExp(String.raw`(?<![\p{L}\p{M}]|(?:सा\S{2,3}|सवा|सव्वा|पौने|पावणे) )(?:${words})(?= ${HOURS})`, 'gu'),
  String(hours),
]);

const HALF_HOUR = new RegExp(String.raw`(?<![\d/])1/2(?= ?${HOURS})`, 'gi');
const THOUSANDS =
  /(?<![\d,.])(\d{1,3}(?:\.\d+)?) ?(?:thousand|ha[zj]aa?r|ह(?:ज़?|\u095B)ार)(?![\p{L}\p{M}])/giu;

/** Text with one spelling for digits, dashes, halves and thousands. */
export function plain(text: string): string {
  return SAID_HOURS.reduce(
    (said, [words, hours]) => said.replace(words, hours),
    westernDigits(tidyLine(text)),
  )
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\p{Pd}/gu, '-')
    .replace(THOUSANDS, '$1k')
    .replace(HALF_HOUR, '½')
    .replace(/((?<!\d)\d|) ?½/g, (_, whole: string) => `${whole || ' 0'}.5`)
    .trim();
}

function readAmount(text: string): number | undefined {
  if (/^\d+(\.\d+)?k$/.test(text)) return Math.round(Number.parseFloat(text) * 1000);

  // A spreadsheet's 1.5E+04 may have been rounded. With every digit shown it has not.
  const [, decimals = '', exponent] = /^\d\.(\d+)e\+?(\d+)$/.exec(text) ?? [];
  if (exponent) return decimals.length >= Number(exponent) ? Number(text) : undefined;

  const [, whole] = /^(\d+|\d{1,3}(?:,\d{2,3})*,\d{3}|\d{1,2} \d{3})(?:[.,]00?)?$/.exec(text) ?? [];
  return whole ? Number(whole.replace(/\D/g, '')) : undefined;
}

const CURRENCY = new RegExp(
  String.raw`${RUPEES}|(?<=\d)(?:rs\.?|inr)|/[-=]|-/$|\bonly\b|(?:तक|पर्यंत)$(?<=\d.*(?:से|ते).*)|^\?|\*$`,
  'g',
);
const BETWEEN = new RegExp(`-|/|${UP_TO}`);
const FROM = new RegExp(`^${FROM_BEFORE}|${FROM_AFTER}$`, 'g');

/** `Rs. 500/-`, `15,000.00`, `2500 onwards`. A range is its lower end, as a from-price. */
export function readPrice(typed: string): { price: number; price_from: boolean } | undefined {
  if (typed.length > LONGEST) return undefined;
  // A file saved in a Western encoding has a question mark where the rupee sign was.
  const bare = plain(typed).toLowerCase().replace(CURRENCY, '').trim();
  const figures = bare.replace(FROM, '');
  const amounts = figures.split(BETWEEN).map((part) => readAmount(part.trim()) ?? Number.NaN);
  const [price = Number.NaN] = amounts;
  if (!amounts.every((amount) => amount >= price)) return undefined;
  return { price, price_from: amounts.length > 1 || figures !== bare };
}

const SPAN = new RegExp(
  String.raw`^(?:(\d+(?:\.\d+)?) ?${HOURS}\.?)?(?: ?(?:and |, )?(\d+)(?:\.0+)? ?(?:${MINUTES}\.?)?)?$`,
);

/** `45`, `45 mins`, `2h 30m`, `2.5 hrs`, `1:30`. A range is its upper end, so that the diary keeps enough time. */
export function readMinutes(typed: string): number | undefined {
  if (typed.length > LONGEST) return undefined;
  const text = plain(typed)
    .toLowerCase()
    .replace(/^\d\.\d+e\+?\d+$/, (number) => String(readAmount(number)))
    .replace(/^half (an )?/, '0.5 ')
    .replace(/^(an|one) /, '1 ')
    .replace(/(?<=\d)['’′]$/, '')
    .replace(new RegExp(String.raw`^[\d.]+ ?(?:${MINUTES}|${HOURS})? ?(?:-|to) ?(?=\d)`), '')
    .replace(new RegExp(String.raw`^(\d+):([0-5]\d)(?::00)?(?: ?${HOURS})?$`), '$1h $2');

  const [, hours, minutes] = SPAN.exec(text) ?? [];
  // "1.30 hrs" is 90 minutes to most who write it, and 78 to a calculator.
  if (!(hours ?? minutes) || /\.(10|15|20|30|40|45)$/.test(hours ?? '')) return undefined;
  return Math.round(Number(hours ?? 0) * 60) + Number(minutes ?? 0);
}
