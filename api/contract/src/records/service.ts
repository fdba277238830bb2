import * as z from 'zod/mini';
import { AUDIENCES } from '../taxonomy';

export const MAX_SERVICE_MINUTES = 720;
export const MAX_CLEANUP_MINUTES = 120;

export const service = z.object({
  id: z.int(),
  salon_id: z.int(),
  name: z.string(),
  description: z.nullable(z.string()),
  price: z.int(),
  /** The price is the least that the service costs. */
  price_from: z.boolean(),
  /** For customers, who get the lowest of members' own prices above: the menu's price, which holds for any other member. */
  usual_price: z.optional(z.int()),
  usual_price_from: z.optional(z.boolean()),
  duration: z.int(),
  category: z.string(),
  audience: z.enum(AUDIENCES),
  /** Only the salon's own logins see these three. */
  cleanup_minutes: z.optional(z.int()),
  processing: z.optional(z.nullable(z.object({ after: z.int(), minutes: z.int() }))),
  room_id: z.optional(z.nullable(z.int())),
  created_at: z.string(),
});
export type Service = z.output<typeof service>;
