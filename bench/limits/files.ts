// The largest files that are allowed, of each kind.
import { MAX_IMPORT_ROWS } from '@nikhaar/contract';
import sharp, { type Sharp } from 'sharp';
import { workbookOf } from '../../api/src/testing/workbook';
import { madeUpWord } from '../data/names';

function each<Item>(make: (serial: number) => Item, length = MAX_IMPORT_ROWS): Item[] {
  return Array.from({ length }, (_, serial) => make(serial));
}

export const nameOf = (serial: number): string => `Asha ${madeUpWord(serial)}`;
const phoneOf = (serial: number): number => 9_000_000_000 + serial;

/** With 22 further columns, it unpacks to nearly 30 MB. */
export function clientWorkbook(furtherColumns: number): Uint8Array {
  const header = ['Name', 'Mobile', 'Email', 'Notes', ...each((at) => `Extra ${at}`, furtherColumns)];
  const rows = each((serial) => [
    ...[nameOf(serial), phoneOf(serial), `asha${serial}@example.com`, 'Prefers mornings'],
    ...each((at) => `Item ${at}`, furtherColumns),
  ]);
  return workbookOf({ Clients: [header, ...rows] });
}

/** The workbook's clients, each with a further note. */
export function clientCsv(): string {
  const note = 'सुबह आती हैं. No ammonia. '.repeat(4);
  return [
    'Name,Mobile,Notes',
    ...each((serial) => `${nameOf(serial)},${phoneOf(serial)},${note}${note.slice(0, 14)}`),
  ].join('\n');
}

export function contactCards(): string {
  const note = 'Prefers mornings. '.repeat(9);
  return each(
    (serial) =>
      `BEGIN:VCARD\r\nVERSION:3.0\r\nFN:${nameOf(serial)}\r\nTEL;TYPE=CELL:${phoneOf(serial)}\r\nNOTE:${note}\r\nEND:VCARD\r\n`,
  ).join('');
}

export function rateCard(lines: number): string {
  const description = 'With a wash and a blow dry. '.repeat(lines > 1000 ? 6 : 17);
  return each((serial) => `${madeUpWord(serial)} Haircut ₹500, 45 min, ${description}`, lines).join('\n');
}

export function nameCorrections(): object {
  return { corrections: each((serial) => ({ line: serial + 2, values: { name: `${nameOf(serial)} Rao` } })) };
}

/** Blurred noise, which as a JPEG is about as large as a phone's photo. */
export async function photo(width: number, height: number): Promise<Sharp> {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 } as const;
  const small = sharp({ create: { width: 500, height: 375, channels: 3, background: '#888', noise } });
  return sharp(await small.png().toBuffer()).resize(width, height);
}

/** Lossless formats hold this many pixels in 5 MB only if they are all alike. */
export function plain(width: number, height: number): Sharp {
  return sharp({ create: { width, height, channels: 4, background: '#b81e5b80' } });
}
