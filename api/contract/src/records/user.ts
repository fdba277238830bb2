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
});
export type User = z.output<typeof user>;
