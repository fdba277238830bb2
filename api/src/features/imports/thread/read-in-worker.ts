import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { ApiError, type ImportReport } from '@nikhaar/contract';
import { inUploadTurn } from '../../../platform/http/upload-line';
import { tooMuch } from '../files/table';
import type { Job, Reply } from './worker';

const LONGEST_READ_MS = 60_000;
const IDLE_MS = 60_000;
/** A thread that holds more than this is ended, which is the only sure way to give its memory back. */
const MOST_IDLE_BYTES = 70e6;

let current: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;

function startWorker(): Worker {
  const file = import.meta.url.endsWith('.ts') ? './worker-from-source.js' : './import-worker.js';
  return new Worker(new URL(file, import.meta.url), {
    // The process's own flags, such as the development server's `--eval`, are not for its threads.
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 176, maxYoungGenerationSizeMb: 8 },
  });
}

async function endWorker(): Promise<void> {
  const worker = current;
  current = undefined;
  await worker?.terminate();
}

async function ask(job: Job): Promise<Reply> {
  clearTimeout(idleTimer);
  current ??= startWorker();
  const worker = current;
  try {
    worker.postMessage(job);
    const [{ reply, bytesHeld }] = await once(worker, 'message', {
      signal: AbortSignal.timeout(LONGEST_READ_MS),
    });
    worker.unref();
    if (bytesHeld > MOST_IDLE_BYTES) await endWorker();
    else idleTimer = setTimeout(endWorker, IDLE_MS).unref();
    return reply;
  } catch (error) {
    await endWorker();
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_WORKER_OUT_OF_MEMORY' && code !== 'ABORT_ERR') throw error;
    throw tooMuch('The file is too much to read at once. Split it, or save the one sheet as CSV');
  }
}

/** Reads and checks a file off the main thread. `Row` is the row of the job's kind. */
export async function readInWorker<Row>(job: Job): Promise<ImportReport<Row>> {
  const reply = await inUploadTurn(() => ask(job));
  if ('refusal' in reply) throw new ApiError(reply.status, reply.refusal);

  const [first = '', ...lists] = reply.pieces;
  const report: ImportReport<Row> = { ...JSON.parse(first), rows: [], errors: [], skipped: [] };
  for (const piece of lists) {
    await setImmediate();
    const { rows = [], errors = [], skipped = [] } = JSON.parse(piece);
    report.rows.push(...rows);
    report.errors.push(...errors);
    report.skipped.push(...skipped);
  }
  return report;
}
