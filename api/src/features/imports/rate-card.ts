import { findName, SERVICE_CATEGORIES, type SkippedLine } from '@nikhaar/contract';
import { FROM_AFTER, FROM_BEFORE, HOURS, MINUTES, plain, RUPEES } from './amounts';
import { categoryUnder, nextSection, type Section } from './categories';
import type { TableRow } from './files/table';
import type { Entries, Entry, Values } from './import-kind';

const LONGEST_LINE = 700;
/** Stands where a price or a duration was cut out. Tidy text has no line break of its own. */
const CUT = '\n';

const WORD_END = String.raw`(?![\p{L}\p{N}])`;
const DURATION = new RegExp(
  String.raw`(?<![\p{L}\p{N},:]|\d\.)(?:\d{1,2}(?:\.\d+)?-|\d{1,2} to )?` +
    String.raw`(?:(?:\d{1,2}(?:[.:]\d+)?|half(?: an)?) ?${HOURS}(?:\.? ?\d{1,2} ?${MINUTES})?|\d{1,3} ?${MINUTES})${WORD_END}`,
  'giu',
);

const AMOUNT = String.raw`(?:${RUPEES} ?)?\d+(?:[,.]\d+)*k?(?: ?${RUPEES}${WORD_END})?(?: ?/[-=])?`;
// Neighbouring amounts are taken together: "300 / 500" is a range, and "500 60" is refused rather than guessed.
const PRICE = new RegExp(
  String.raw`(?:${FROM_BEFORE} ?)?(?<![\p{L}\p{N}]|\d[,.])(?!\d [-\d₹R])${AMOUNT}(?:(?: ?(?:-|/|to) ?| )${AMOUNT})*` +
    String.raw`(?: ?${FROM_AFTER}(?! ?\p{L}))?(?![\p{L}\p{N}%])`,
  'giu',
);
const MARKED = new RegExp(`${RUPEES}|/[-=]`, 'i');
const BULLET =
  /^(?:[-•*·●►>#✓ \p{Extended_Pictographic}\p{Emoji_Modifier}]|\u200D|\uFE0F|\(?\d{1,3}[.)](?!\d))+/u;
const NO_PRICE = /\.{3}|…|_{3}|on request|on consult|\bask\b|varies|\bas per\b|\bfree\b/i;
const CONTACT =
  /(?<!\d)[6-9]\d{4}[ -]?\d{5}(?!\d)|\b0\d{2,4}[ -]\d{3,4} ?\d{4}\b|\S@\S+\.\p{L}|https?:|www\./u;

function tidyPiece(piece: string): string {
  return piece
    .replace(/[-\s.…_=*~]{4,}/g, ' - ')
    .replace(/^(?:[-\s.…_:;,|@=*~/)\]]|only\b)+|[-\s.…_:;,|@=*~/([]+$/g, '');
}

function splitLine(text: string): Values {
  const duration = text.match(DURATION)?.at(-1);
  const durationAt = duration ? text.lastIndexOf(duration) : text.length;
  const rest = text.slice(0, durationAt) + CUT + text.slice(durationAt + (duration?.length ?? 0));

  const amounts = [...rest.matchAll(PRICE)];
  const marked = amounts.filter(([amount]) => MARKED.test(amount));
  // A bare number is the price only where no word follows it, unlike the 3 of "3 sittings", or a PIN code.
  const bare = amounts.filter(
    ({ 0: amount, index }) =>
      !/^ (?!per\b|each\b|only\b)\p{L}/iu.test(rest.slice(index + amount.length)) && !/\d{6}/.test(amount),
  );
  const prices = marked.length > 0 ? marked : bare.slice(-1);
  const words = prices.reduceRight(
    (left, { 0: amount, index }) => left.slice(0, index) + CUT + left.slice(index + amount.length),
    rest,
  );

  const [name = '', ...others] = words
    .split(/\n|\.{3,}|…/)
    .map(tidyPiece)
    .filter(Boolean);
  return {
    name,
    price: prices.map(([amount]) => amount).join(' and '),
    duration: duration ?? '',
    description: others.join(', ').replace(/^\(([^()]*)\)?$/, '$1'),
  };
}

/** Gives each service the category and audience of the headings above it. */
function underHeadings(lines: Entry[], isHeading: (entry: Entry) => boolean): Entries {
  const found: Entries = { entries: [], skipped: [] };
  let section: Section = {};
  for (const entry of lines) {
    const name = entry.values.name?.slice(0, LONGEST_LINE) ?? '';
    if (isHeading(entry)) {
      section = nextSection(section, name);
      found.skipped.push({ line: entry.line, text: name, message: 'A heading' });
      continue;
    }
    const values = {
      category: categoryUnder(section, name),
      audience: section.audience ?? '',
      ...entry.values,
    };
    found.entries.push({ ...entry, values });
  }
  return found;
}

/** In a table, a name alone on its row is a heading only if it looks like one. Otherwise its price is missing. */
export function readHeadings(entries: Entry[]): Entries {
  return underHeadings(entries, (entry) => {
    const { name, ...others } = entry.values;
    if (!name || Object.keys(others).length > 0 || entry === entries.at(-1)) return false;
    return /^[^\p{Ll}\p{Lo}]+$|:$/u.test(name) || findName(SERVICE_CATEGORIES, name) !== undefined;
  });
}

/** Reads lines such as `Haircut ..... 500/- (1 hr)`, under headings such as `HAIRCUT`. */
export function readRateCard(lines: TableRow[]): Entries {
  const contacts: SkippedLine[] = [];
  const entries: Entry[] = [];
  for (const { line, cells } of lines) {
    const text = plain(cells.join(' ').slice(0, LONGEST_LINE)).replace(BULLET, '');
    if (!/[\p{L}\p{N}]/u.test(text)) continue;

    if (CONTACT.test(text)) contacts.push({ line, text, message: 'Contact details' });
    else if (/\d/.test(text) || NO_PRICE.test(text.replace(/[.…_ ]+$/, '')))
      entries.push({ line, values: splitLine(text) });
    else entries.push({ line, values: { name: text } });
  }
  const found = underHeadings(entries, ({ values }) => values.price === undefined);
  return { ...found, skipped: [...contacts, ...found.skipped] };
}
