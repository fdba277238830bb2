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
  /** The latest day of a completed visit, a purchase at the counter, and `visited_before_on`. */
  last_seen_on: z.nullable(z.string()),
  /** The start of their latest visit that is pending or confirmed, even if it has begun. */
  open_visit_at: z.nullable(z.string()),
  no_show_count: z.int(),
  created_at: z.string(),
});
export type SalonClient = z.output<typeof salonClient>;

export const MESSAGE_REASONS = ['general', 'lapsed', 'birthday', 'due', 'expiring', 'thanks'] as const;
export type MessageReason = (typeof MESSAGE_REASONS)[number];

/** A client as a row of the salon's list. */
export const listedClient = z.extend(salonClient, {
  /** Of their own packages with something left, the next to end. */
  next_expiry: z.nullable(
    z.object({ kind: z.string(), name: z.string(), left: z.int(), expires_on: z.string() }),
  ),
  /** The latest WhatsApp message that the salon opened for them, and what they have done since. */
  last_message: z.nullable(
    z.object({
      reason: z.enum(MESSAGE_REASONS),
      opened_at: z.string(),
      came_back: z.nullable(z.enum(['booked', 'visited'])),
    }),
  ),
});
export type ListedClient = z.output<typeof listedClient>;
