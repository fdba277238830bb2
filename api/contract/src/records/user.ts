import * as z from 'zod/mini';
import { ROLES } from '../call';

export const user = z.object({
  id: z.int(),
  username: z.string(),
  name: z.string(),
  email: z.string(),
  phone: z.nullable(z.string()),
  /** The phone as it is written in India. */
  phone_display: z.nullable(z.string()),
  role: z.enum(ROLES),
  photo_url: z.nullable(z.string()),
  created_at: z.string(),
  /** Only at login and in `GET /api/user`, and only for an admin who can do nothing until they have set one up. */
  needs_second_factor: z.optional(z.boolean()),
});
export type User = z.output<typeof user>;
