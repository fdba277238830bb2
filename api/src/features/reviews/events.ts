import type { EventKind } from '../../platform/events';
import type { ReviewRow } from './review-row';

/** The review comes with its customer and salon. */
export const reviewWritten: EventKind<ReviewRow> = { name: 'reviewWritten' };
