import type { ReviewRow } from '../../db/models/review';
import type { EventKind } from '../../events';

/** The review comes with its customer and salon. */
export const reviewWritten: EventKind<ReviewRow> = { name: 'reviewWritten' };
