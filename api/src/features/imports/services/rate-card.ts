import { treatmentsIn } from '../../../vocabulary/services';
import { wordsOf } from '../../../vocabulary/words';
import { textOfLine } from '../files/list-line';
import type { TableRow } from '../files/table';
import type { Entry, Kept } from '../import-kind';
import { plain } from './amounts';
import { findDurations, hasMarkedPrice } from './find-amounts';
import { underHeadings } from './headings';
import { splitLine } from './split-line';

const LONGEST_LINE = 700;

const NO_PRICE = /\.{3}|…|_{3}|on request|on consult|\bask\b|varies|\bas per\b|\bfree\b/i;
const CONTACT =
  /(?<!\d)[6-9]\d{4}[ -]?\d{5}(?!\d)|\b0\d{2,4}[ -]\d{3,4} ?\d{4}\b|\S@\S+\.\p{L}|(?:^| )@\p{L}{4}|https?:|www\./u;
/** The small print of a card, and the buttons that come along when one is copied from a web page. */
const REMARK =
  /\b(gst|tax(es)?|terms|t ?& ?c|conditions|thanks?|welcome|timings?|open|closed|appointments?|subject to|may (vary|change)|valid|accepted|follow us|address|road|shop no|opp|near|floor|since|(rate|price) ?(card|list)|menu)\b|\d ?[ap]\.?m\b|धन्यवाद|^(book( now)?|add|select|view details|see more)$/i;

const PAGE_NUMBER =
  /^(?:(?:page|pg\.?|पृष्ठ) ?(?:no\.? ?)?:? ?\d+(?: ?(?:of|\/) ?\d+)?|\d{1,2} of \d{1,2}|\d ?\| ?page)$/i;
/** Emoji and arrows, but not the signs in a brand's name. */
const ORNAMENT = /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Modifier}←-⇿➔-➾](?:\uFE0F|\u200D)*/gu;
/** How a name ends when a narrow page has broken it in two. */
const UNFINISHED = /(?: (?:with|without|and|of|for)| [&+])$/i;

function reasonToSkip(text: string): string | undefined {
  if (PAGE_NUMBER.test(text)) return 'A page number';
  if (CONTACT.test(text)) return 'Contact details';
  return REMARK.test(text) && !hasMarkedPrice(text) && treatmentsIn(text).length === 0
    ? 'A remark'
    : undefined;
}

function readLine({ line, cells }: TableRow, kept: Kept): Entry[] {
  const text = plain(textOfLine(cells).replace(ORNAMENT, ' '));
  if (!/[\p{L}\p{N}]/u.test(text)) return [];
  if (text.length > LONGEST_LINE) {
    const doubt = `This line is longer than ${LONGEST_LINE} characters. Put each service on a line of its own`;
    return [{ line, values: { name: text.slice(0, LONGEST_LINE), price: '' }, doubt }];
  }

  const message = kept.has(line) ? undefined : reasonToSkip(text);
  if (message) return [{ line, values: { name: text }, skip: { text, message } }];
  if (NO_PRICE.test(text.replace(/[.…_ ]+$/, ''))) return splitLine(line, text);

  const entries = /\d/.test(text) ? splitLine(line, text) : [];
  // "Therapy 60 min 90 min" heads columns of prices.
  const spans = findDurations(text).map((span) => span.text);
  if (spans.length > 1 && entries.every(({ values }) => !values.price && !values.description)) {
    return [{ line, values: { name: `${entries[0]?.values.name ?? ''} ${spans.join('/')}`.trim() } }];
  }
  const isWords = entries.every(({ values }) => !values.price && !values.duration);
  return isWords ? [{ line, values: { name: text.replace(/^[*_~]+|[*_~]+$/g, '') } }] : entries;
}

function isProse({ values: { name = '', price } }: Entry): boolean {
  const length = wordsOf(name).length;
  return (
    price === undefined && (/^\(|^(incl|note)/i.test(name) || length > 6 || (length > 3 && /[.,]/.test(name)))
  );
}

/** Gives `target` what a neighbouring line says about it, and accounts for that line. */
function absorb(target: Entry, part: Entry): void {
  const { name = '', price, duration } = part.values;
  const { values } = target;
  if (price) values.price = price;
  if (duration) values.duration = duration;
  values.description = [values.description, name, part.values.description].filter(Boolean).join('\n');
  part.skip = {
    text: name || [duration, price].filter(Boolean).join(', '),
    message: `Read with line ${target.line}`,
  };
}

/** Joins a name that runs on into the line that has its price. */
function joinBrokenNames(entries: Entry[], kept: Kept): void {
  for (const [at, entry] of entries.entries()) {
    const { name = '', price } = entry.values;
    const next = entries[at + 1];
    if (entry.skip || price !== undefined || kept.has(entry.line) || !UNFINISHED.test(name)) continue;
    if (next?.line !== entry.line + 1 || next.skip || !next.values.name || !next.values.price) continue;
    next.values.name = `${name} ${next.values.name}`;
    entry.skip = { text: name, message: `Read with line ${next.line}` };
  }
}

/** Joins a service that takes several lines: its name, then in any order its duration, price and description. */
function joinLines(entries: Entry[], kept: Kept): void {
  let service: Entry | undefined;
  for (const entry of entries.filter(({ skip }) => !skip)) {
    const { name, price, duration } = entry.values;
    const isBareVariant = !name && Boolean(price && duration && service?.values.price);
    if (service && isBareVariant) entry.values.name = service.values.name ?? '';

    const fills = !name && !(price && service?.values.price) && !(duration && service?.values.duration);
    const describes = isProse(entry) && !kept.has(entry.line);
    if (service && (fills || describes)) absorb(service, entry);
    else service = entry;
  }
}

/** A treatment with a round number, as in "Facial 500 mein", has a price that was not understood. */
function mayHidePrice(name = ''): boolean {
  return (
    /\b(?!20[2-9]\d)\d{2,}0 /.test(name) && treatmentsIn(name).length > 0 && findDurations(name).length === 0
  );
}

/** Reads lines such as `Haircut ..... 500/- (1 hr)`, under headings such as `HAIRCUT`. */
export function readRateCard(lines: TableRow[], kept: Kept): Entry[] {
  const entries = lines.flatMap((line) => readLine(line, kept));
  joinBrokenNames(entries, kept);
  joinLines(entries, kept);
  return underHeadings(
    entries,
    ({ line, values }) => values.price === undefined && !kept.has(line) && !mayHidePrice(values.name),
  );
}
