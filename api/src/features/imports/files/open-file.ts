import { fileTypeFromBuffer } from 'file-type';
import { invalid } from '../../../platform/http/refusals';
import { decodeText } from './decode';
import type { Sheet } from './table';
import { type Card, readCards } from './vcard';
import { readWorkbook } from './workbook';

export type OpenFile = { sheets: Sheet[] } | { cards: Card[] } | { text: string };

const PICTURE = 'a picture';
const DOCUMENT = 'a document';

/**
 * What owners bring by mistake. Other signatures are left alone, because ordinary text has them too: a menu
 * that starts with "GIFT" passes for a GIF, and one that starts with "MAC " for a sound file.
 */
const REFUSED: Record<string, string> = {
  ods: 'an OpenDocument spreadsheet (.ods)',
  cfb: 'an old Excel or Word file (.xls or .doc), or one with a password',
  pdf: 'a PDF',
  xml: 'an XML file',
  ...{ jpg: PICTURE, png: PICTURE, webp: PICTURE, heic: PICTURE, avif: PICTURE, tif: PICTURE },
  ...{ docx: DOCUMENT, odt: DOCUMENT, rtf: DOCUMENT, pptx: DOCUMENT },
};

/** A zip that does not say what it holds may still be a workbook. */
const WORKBOOKS = ['xlsx', 'xlsm', 'xltx', 'xltm', 'zip'];

/** Text with `\n` line ends, and without the code fence in which a chat may have put it. */
function tidyText(text: string): string {
  return text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/^```\w*$/gm, '');
}

/** A file's content decides how it is read. Its name and media type are ignored. */
export async function openFile(content: Buffer): Promise<OpenFile> {
  const { ext = '' } = (await fileTypeFromBuffer(content).catch(() => undefined)) ?? {};
  if (REFUSED[ext]) {
    const advice = 'Save it as .xlsx or CSV, or paste its text';
    throw invalid('file', `This is ${REFUSED[ext]}, which cannot be imported. ${advice}`);
  }
  if (WORKBOOKS.includes(ext)) return { sheets: await readWorkbook(content) };

  const text = tidyText(await decodeText(content));
  return ext === 'vcf' ? { cards: readCards(text) } : { text };
}
