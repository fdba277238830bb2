import * as z from 'zod/mini';
import { review } from './review';

/** A review as its salon's owner and the admins see it. */
export const managedReview = z.extend(review, {
  salon: z.object({ id: z.int(), name: z.string() }),
  appointment_id: z.int(),
  report_reason: z.nullable(z.string()),
  hidden: z.boolean(),
});
export type ManagedReview = z.output<typeof managedReview>;
