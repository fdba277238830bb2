// An upload is held in memory, and reading a large photo or workbook takes far more. So a process holds only so
// many, and works on one at a time.
import { ApiError } from '@nikhaar/contract';
import type { Context } from 'koa';
import pLimit from 'p-limit';
import { tooOften } from './refusals';

const PLACES = 16;
/** Enough for a whole gallery at once. */
const PLACES_OF_ONE_USER = 12;
const RETRY_SECONDS = 5;

/** The user of each upload that is being received, waiting or being worked on. */
const places: (number | undefined)[] = [];
const turns = pLimit(1);

function busy(): ApiError {
  const message = 'Many files are being uploaded just now. Please send yours again in a moment.';
  return new ApiError(503, { code: 'uploads_busy', message }, { retry_after: RETRY_SECONDS });
}

/** Holds a place until the request is answered, or refuses it before its file is read. */
export function takeUploadPlace({ res, writable }: Context, userId: number | undefined): void {
  if (places.filter((holder) => holder === userId).length >= PLACES_OF_ONE_USER) {
    const message = `You are sending ${PLACES_OF_ONE_USER} files already. Wait for them, and send this one again.`;
    throw tooOften('too_many_uploads', message, RETRY_SECONDS * 1000);
  }
  // A caller who has left already would never give the place back.
  if (places.length >= PLACES || !writable) throw busy();

  places.push(userId);
  res.once('close', () => places.splice(places.indexOf(userId), 1));
}

/** Waits until the uploads that came earlier have been worked on. */
export async function inUploadTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  // Callers who hang up give their places back, but leave their files in the line.
  if (turns.pendingCount >= PLACES) throw busy();
  return turns(work);
}
