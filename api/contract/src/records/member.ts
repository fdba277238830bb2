import * as z from 'zod/mini';
import { weekOf } from '../hours';
import { GENDERS } from '../taxonomy';
import { dayHours } from './salon';

const shift = z.extend(dayHours, { breaks: z.array(z.object({ start: z.string(), end: z.string() })) });

/** What a member asks for a service, and how long they take, in place of the menu's figures. */
const ownPrice = z.object({ service_id: z.int(), price: z.nullable(z.int()), duration: z.nullable(z.int()) });
export type OwnPrice = z.output<typeof ownPrice>;

export const member = z.object({
  id: z.int(),
  salon_id: z.int(),
  name: z.string(),
  title: z.nullable(z.string()),
  /** A line about them. */
  about: z.nullable(z.string()),
  /** These are named as a salon's `images` are. */
  photo: z.nullable(z.string()),
  work: z.array(z.string()),
  gender: z.nullable(z.enum(GENDERS)),
  service_ids: z.array(z.int()),
  /** The member does every service, including those added later. */
  all_services: z.boolean(),
  prices: z.array(ownPrice),
  hours: z.object(weekOf(() => shift)),
  follows_salon_hours: z.boolean(),
});
export type Member = z.output<typeof member>;

export const leave = z.object({
  id: z.int(),
  staff_id: z.int(),
  first_day: z.string(),
  last_day: z.string(),
  note: z.nullable(z.string()),
});
export type Leave = z.output<typeof leave>;
