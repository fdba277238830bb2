import * as z from 'zod/mini';

/** A salon's own record of a person. Only that salon's logins ever see it. */
export const salonClient = z.object({
  id: z.int(),
  salon_id: z.int(),
  name: z.string(),
  phone: z.nullable(z.string()),
  phone_display: z.nullable(z.string()),
  /** The address that the salon wrote down. A client known only from one account's bookings shows that account's. */
  email: z.nullable(z.string()),
  /** The salon wrote `email` down, so news of desk bookings goes to it. */
  email_confirmed: z.boolean(),
  /** The address of an account that has booked as this client. Nobody checked that it is the same person. */
  account_email: z.nullable(z.string()),
  notes: z.nullable(z.string()),
  /** `MM-DD` */
  birthday: z.nullable(z.string()),
  birth_year: z.nullable(z.int()),
  /** The day of their last visit in the salon's earlier system. */
  visited_before_on: z.nullable(z.string()),
  books_online: z.boolean(),
  /** Completed visits. `last_visit_at` counts the same ones. */
  visit_count: z.int(),
  /** What was billed for those visits and without one, less refunds. */
  spend: z.int(),
  /** What they owe the salon. */
  due: z.int(),
  last_visit_at: z.nullable(z.string()),
  /** The start of their latest visit that is pending or confirmed, even if it has begun. */
  open_visit_at: z.nullable(z.string()),
  no_show_count: z.int(),
  created_at: z.string(),
});
export type SalonClient = z.output<typeof salonClient>;
