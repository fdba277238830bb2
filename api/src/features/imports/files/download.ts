import { IMPORT_FILE } from '@nikhaar/contract';
import { unzipSync } from 'fflate';
import { tooMuch } from './table';

/** The named file of a salon's whole download, so that nobody has to unpack it. Any other content is returned as it is. */
export function partOfDownload(content: Uint8Array, name: string): Uint8Array {
  let isTooLarge = false;
  let part: Uint8Array | undefined;
  try {
    let isFound = false;
    part = unzipSync(content, {
      filter(file) {
        if (file.name !== name || isFound) return false;
        isFound = true;
        isTooLarge = file.originalSize > IMPORT_FILE.maxBytes;
        return !isTooLarge;
      },
    })[name];
  } catch {
    // It is no zip, or a damaged one, which the workbook's reader reports.
  }
  if (isTooLarge) throw tooMuch(IMPORT_FILE.tooLarge);
  return part ?? content;
}
