import { textOfLine } from '../files/list-line';
import type { TableRow } from '../files/table';
import type { Entry, Kept, Values } from '../import-kind';

const LONGEST_LINE = 2500;
const CUT = '\n';

const DATE = String.raw`\p{Nd}{1,4}[-./]\p{Nd}{1,2}[-./]\p{Nd}{2,4}(?!\p{Nd})`;
// Ten digits end a number, so that two in a row stay two.
const MOBILE = String.raw`(?:\+?91[ -]?|0)?\p{Nd}{5}[ -]?\p{Nd}{5}(?!\p{Nd})`;
const PHONE = new RegExp(
  String.raw`(?<![\p{Nd}/.-]\p{Nd}*(?<=\p{Nd})|\p{Nd}[-./])(?!${DATE})(?:${MOBILE}|[+(]?\p{Nd}[\p{Nd} ()+-]{7,20}\p{Nd})|(?<=\p{Nd}{5}\/)${MOBILE}`,
  'gu',
);
const EMAIL = /[\w.+-]{1,64}@[\w-]+\.[\w.-]+/g;
const LABEL =
  /\b(name|mob(ile)?|ph(one)?|tel|contact|whatsapp|e-?mail)( ?(no|number|id))?\.? ?(:-?|-|(?=\n))/gi;
const TITLE = /\b(clients?|customers?|contacts|list)\b\D*$|^name\b.*\b(phone|mobile|number|contact)\b|:$/i;

/** The name is the first of a line's words. Whatever else it says, after a number, a dash or a bracket, is a note. */
function splitLine(text: string): Values {
  const withoutEmails = text.replace(EMAIL, CUT);
  const words = withoutEmails.replace(PHONE, CUT);
  const gaps = words === text ? / - |(?= \()/ : /\n| [-–] |(?= \()/;
  const [name = '', ...notes] = words
    .replace(LABEL, '')
    .split(gaps)
    .map((piece) => piece.replace(/^[-–\s,;:|/<>)]+|[-–\s,;:|/<>(]+$/g, '').replace(/^\(([^()]*)\)?$/, '$1'))
    .filter((piece) => piece && piece !== 'or');
  const [phone = '', email = ''] = [withoutEmails.match(PHONE)?.join(', '), text.match(EMAIL)?.join(', ')];
  return { name, phone, email, notes: notes.join('\n') };
}

/** Reads lines such as `Asha Rao - 98765 43210`. A number alone on its line belongs to the name above it. */
export function readList(lines: TableRow[], kept: Kept): Entry[] {
  let above: Entry | undefined;
  return lines.map(({ line, cells }) => {
    const text = textOfLine(cells).replace(/\s+/g, ' ');
    if (text.length > LONGEST_LINE) {
      const doubt = 'This line is too long. Put each client on a line of their own';
      return { line, values: { name: text.slice(0, LONGEST_LINE) }, doubt };
    }
    const values = splitLine(text);
    const skipped = (message: string): Entry => ({ line, values, skip: { text: cells.join(' '), message } });
    if (!/[\p{L}\p{N}]/u.test(text)) return skipped('A ruled line');
    if (!values.phone && !values.email && TITLE.test(text) && !kept.has(line)) return skipped('A heading');

    const target = above?.values;
    if (target && !values.name && !(values.phone && target.phone) && !kept.has(line)) {
      for (const field of ['phone', 'email'])
        target[field] = [target[field], values[field]].filter(Boolean).join(', ');
      return skipped(`Read with line ${above?.line}`);
    }
    const isCutShort = !values.phone && /\p{Nd}{5}/u.test(`${values.name} ${values.notes}`);
    above = { line, values, doubt: isCutShort ? 'The phone number on this line is not complete' : undefined };
    return above;
  });
}
