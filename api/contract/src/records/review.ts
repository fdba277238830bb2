import * as z from 'zod/mini';

export const review = z.object({
  id: z.int(),
  salon_id: z.int(),
  rating: z.int(),
  comment: z.nullable(z.string()),
  customer: z.object({ name: z.string() }),
  reply: z.nullable(z.string()),
  edited: z.boolean(),
  created_at: z.string(),
});
export type Review = z.output<typeof review>;
