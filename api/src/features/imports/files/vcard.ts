import { MAX_IMPORT_ROWS } from '@nikhaar/contract';
import ICAL from 'ical.js';
import { decode as decodeQuotedPrintable } from 'libqp';
import { tooManyRows } from './table';

export interface CardProperty {
  /** In lower case, as `tel`. */
  name: string;
  /** In lower case, as `cell` and `pref`. */
  types: string[];
  /** Apple and Google tie a property to its label by giving both one group. */
  group: string | undefined;
  /** The value's components, such as an address's street and town. */
  parts: string[];
}

export interface Card {
  line: number;
  properties: CardProperty[];
  /** The first line of the card that could not be read. */
  unreadable?: string;
}

const QUOTED_PRINTABLE = /^[^:]*QUOTED-PRINTABLE/i;

/** A long property goes on in lines that start with a space or, in quoted-printable, after a line that ends in `=`. */
function* unfolded(text: string): Generator<{ line: number; text: string }> {
  const lines = text.split('\n');
  for (let at = 0; at < lines.length; at++) {
    const line = at + 1;
    const pieces = [lines[at] ?? ''];
    const isQuoted = QUOTED_PRINTABLE.test(lines[at] ?? '');
    for (let next = lines[at + 1]; next !== undefined; next = lines[++at + 1]) {
      if (isQuoted && lines[at]?.endsWith('=') && next !== 'END:VCARD') pieces.push(`\n${next}`);
      else if (/^[ \t]/.test(next)) pieces.push(next.slice(1));
      else break;
    }
    yield { line, text: pieces.join('') };
  }
}

/** ical.js reads versions 3.0 and 4.0. Android writes 2.1, whose parameters have no names and whose text is quoted. */
function asVersion3(property: string): string {
  const [, head = '', value = ''] = /^((?:[^:"]|"[^"]*")*):(.*)$/s.exec(property) ?? [];
  const types = head.replace(/;(?=[^;="]+(?:;|$))/g, ';TYPE=');
  if (!QUOTED_PRINTABLE.test(head)) return `${types}:${value}`;

  const [, charset = 'utf-8'] = /CHARSET=([\w-]+)/i.exec(head) ?? [];
  return `${types}:${new TextDecoder(charset).decode(decodeQuotedPrintable(value)).replace(/\r?\n/g, '\\n')}`;
}

function readProperty(text: string): CardProperty {
  const [name, { type = [], group }, , ...values] = ICAL.parse.property(
    asVersion3(text),
    ICAL.design.vcard3,
  ) as [string, { type?: string | string[]; group?: string }, ...unknown[]];
  if (!name) throw new Error('No property');
  const parts = values.flat().map((part) => [part].flat().join(' '));
  return { name, types: [type].flat().map((each) => each.toLowerCase()), group, parts };
}

/** The cards of a contacts file. Each property is read on its own, so that one bad line spoils only its card. */
export function readCards(file: string): Card[] {
  const cards: Card[] = [];
  for (const { line, text } of unfolded(file)) {
    if (/^BEGIN:VCARD/i.test(text)) cards.push({ line, properties: [] });
    if (cards.length > MAX_IMPORT_ROWS) throw tooManyRows();
    const card = cards.at(-1);
    if (!card || /^(BEGIN:|END:|PHOTO[;:]|\s*$)/i.test(text)) continue;
    try {
      card.properties.push(readProperty(text));
    } catch {
      card.unreadable ??= text;
    }
  }
  return cards;
}
