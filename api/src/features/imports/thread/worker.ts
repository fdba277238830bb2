// The worker thread that reads imports. The command's build makes it a file of its own, `import-worker.js`.
import { parentPort } from 'node:worker_threads';
import { ApiError, type ErrorBody } from '@nikhaar/contract';
import { batchesOf } from '../../../platform/db/batches';
import { BALANCE_READER } from '../balances/read-balance';
import { BOOKING_READER } from '../bookings/read-booking';
import { CLIENT_READER } from '../clients/read-client';
import { partOfDownload } from '../files/download';
import { tooMuch } from '../files/table';
import type { Reader, Settings } from '../import-kind';
import { PRODUCT_READER } from '../products/read-product';
import { readFile } from '../read-file';
import { reportOn } from '../report';
import { SERVICE_READER } from '../services/read-service';

/** One cell of a workbook can be repeated on every row at almost no cost in the file's size. */
const MOST_REPORT_CHARACTERS = 16_000_000;
const LINES_AT_ONCE = 500;

const READERS = {
  services: SERVICE_READER,
  clients: CLIENT_READER,
  products: PRODUCT_READER,
  bookings: BOOKING_READER,
  balances: BALANCE_READER,
};

export interface Job {
  kind: keyof typeof READERS;
  content: Uint8Array;
  options: Settings;
}

/** A report as pieces of JSON, whose lists add up. The main thread can take a turn at each piece. */
export type Reply = { pieces: string[] } | { status: number; refusal: ErrorBody };

async function piecesOf({ kind, content, options }: Job): Promise<string[]> {
  const reader: Reader<object> = READERS[kind];
  const file = partOfDownload(content, `${kind}.csv`);
  const reading = await readFile(Buffer.from(file.buffer, file.byteOffset, file.length), reader, options);
  const { rows, errors, skipped, ...rest } = reportOn(reading, reader, options);

  const pieces = [JSON.stringify(rest)];
  let characters = 0;
  for (const [name, lines] of Object.entries<object[]>({ rows, errors, skipped })) {
    for (const batch of batchesOf(lines, LINES_AT_ONCE)) {
      const piece = JSON.stringify({ [name]: batch });
      characters += piece.length;
      if (characters > MOST_REPORT_CHARACTERS)
        throw tooMuch('The file holds too much text. Split it, and import each part');
      pieces.push(piece);
    }
  }
  return pieces;
}

async function replyTo(job: Job): Promise<Reply> {
  try {
    return { pieces: await piecesOf(job) };
  } catch (error) {
    // Anything else ends the thread, and reaches the main one as its error.
    if (!(error instanceof ApiError)) throw error;
    const { status, code, message, errors } = error;
    return { status, refusal: { code, message, errors } };
  }
}

parentPort?.on('message', async (job: Job) => {
  const reply = await replyTo(job);
  const { heapTotal, external } = process.memoryUsage();
  parentPort?.postMessage({ reply, bytesHeld: heapTotal + external });
});
