import * as z from 'zod/mini';
import { ROLES } from '../call';

export const user = z.object({
  id: z.int(),
  username: z.string(),
  name: z.string(),
  /** Empty for an account that signs in by its number and has given no address. */
  email: z.string(),
  phone: z.nullable(z.string()),
  /** The phone as it is written in India. */
  phone_display: z.nullable(z.string()),
  /** Present once a code has shown that the number is theirs. */
  phone_verified: z.optional(z.boolean()),
  role: z.enum(ROLES),
  photo_url: z.nullable(z.string()),
  created_at: z.string(),
  /** The language of their messages, such as `hi`, once they have one. */
  language: z.optional(z.string()),
  /** Only in the answers that say who is signed in, and only for an admin who can do nothing until they have set one up. */
  needs_second_factor: z.optional(z.boolean()),
  /** Only in the same answers, and only for somebody who has a stylist's login. */
  stylist: z.optional(z.object({ also_runs_salon: z.boolean() })),
});
export type User = z.output<typeof user>;
