import { isUtf8 } from 'node:buffer';
import { invalid } from '../../../http/refusals';

const SAVE_AS = 'Save it as .xlsx or CSV, or paste its text';

const OTHER_FORMATS: [start: RegExp, what: string][] = [
  [/^\xD0\xCF/, 'an old Excel file (.xls), or one with a password'],
  [/^%PDF/, 'a PDF'],
  [/^(\x89PNG|\xFF\xD8\xFF|GIF8|RIFF|.{4}ftyp(hei|mif|avif))/s, 'a picture'],
  [/^\s*BEGIN:VCARD/i, 'a contact card (.vcf)'],
  [/^\s*(<(\?xml|!doctype|html|table)|\{\\rtf)/i, 'a web page or a document'],
  [/^\s*(\[\s*)?\{\s*"/, 'JSON'],
];

function encodingOf(content: Buffer): string {
  const start = content.toString('hex', 0, 2);
  if (start === 'fffe') return 'utf-16le';
  if (start === 'feff') return 'utf-16be';

  // Without a byte-order mark, UTF-16 shows by the zero in each Latin letter, digit and separator.
  const head = content.subarray(0, 400);
  const zeros = (side: number): number => head.filter((byte, at) => byte === 0 && at % 2 === side).length;
  if (zeros(1) - zeros(0) > head.length / 8) return 'utf-16le';
  if (zeros(0) - zeros(1) > head.length / 8) return 'utf-16be';
  return isUtf8(content) || start === 'efbb' ? 'utf-8' : 'windows-1252';
}

function isBinary(text: string): boolean {
  const head = text.slice(0, 2000);
  return (head.match(/(?![\t\r\n])\p{Cc}/gu)?.length ?? 0) > head.length / 20;
}

/** A text file's content with `\n` line ends, whichever way Excel, Notepad or a phone saved it. */
export function decodeText(content: Buffer): string {
  const head = content.toString('latin1', 0, 100);
  const [, what] = OTHER_FORMATS.find(([start]) => start.test(head)) ?? [];
  if (what) throw invalid('file', `This is ${what}, which cannot be imported. ${SAVE_AS}`);

  // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1, and loses curly quotes and dashes.
  const text = new TextDecoder(encodingOf(content)).decode(content, { stream: true });
  if (isBinary(text)) throw invalid('file', `This file is not a spreadsheet or text. ${SAVE_AS}`);

  // Text copied from a chat may come inside a code fence.
  return text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/^```\w*$/gm, '');
}
