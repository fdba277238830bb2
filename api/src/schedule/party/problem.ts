// A party's question, in the form that the search reads. A slot is a quarter hour, counted from midnight.
import { DAY_MINUTES, PARTY_GRID_MINUTES as SLOT } from '@nikhaar/contract';
import type { DayPlan } from '../free-times';
import type { Step, Way } from '../steps';

export const DAY_SLOTS = DAY_MINUTES / SLOT;

/** Each guest's services, in their order. Guests who want the same one should share its step, which shortens the search: see `sharingSteps`. */
export type Guests = readonly (readonly Step[])[];

export interface Option {
  /** Its place among all the options of the problem. */
  id: number;
  way: Way;
  /** Places in the day's lists. `room` is -1 where none is needed. */
  member: number;
  room: number;
  duration: number;
  slots: number;
  cleanup: number;
  /** Both equal the duration where there is no processing time. */
  gapStart: number;
  gapEnd: number;
}

export interface Kind {
  id: number;
  options: Option[];
  room: number;
  /** The least that any member takes, and asks. */
  slots: number;
  price: number;
}

export interface Problem {
  day: DayPlan;
  kinds: Kind[];
  options: Option[];
  guests: Kind[][];
  /** By guest, the fewest slots that their first 0, 1, 2… services take. */
  heads: number[][];
  /** The first slot in which anything may start. */
  firstSlot: number;
  /** The deadline, or closing time if that comes first. */
  lastMinute: number;
}

export const slotsIn = (minutes: number): number => Math.ceil(minutes / SLOT);

/** Undefined where the salon is closed, or nobody who works that day does one of the services. */
export function problemOf(day: DayPlan, party: Guests, deadline: number): Problem | undefined {
  if (!day.open) return undefined;
  const options: Option[] = [];
  const kinds = new Map<Step, Kind>();

  for (const step of new Set(party.flat())) {
    const { cleanup } = step;
    const room = day.rooms.findIndex(({ id }) => id === step.roomId);
    const first = options.length;
    for (const [member, { id, working }] of day.members.entries()) {
      const way = step.ways.find(({ memberId }) => memberId === id);
      if (!way || working.length === 0) continue;
      const { duration, gap } = way;
      const [gapStart, gapEnd] = gap ? [gap.start, gap.end] : [duration, duration];
      const slots = slotsIn(duration);
      options.push({ id: options.length, way, member, room, duration, slots, cleanup, gapStart, gapEnd });
    }
    const own = options.slice(first);
    if (own.length === 0) return undefined;
    const slots = Math.min(...own.map((option) => option.slots));
    const price = Math.min(...own.map(({ way }) => way.price));
    kinds.set(step, { id: kinds.size, options: own, room, slots, price });
  }

  const guests = party.map((steps) => steps.map((step) => kinds.get(step) as Kind));
  const heads = guests.map((own) => {
    const sums = [0];
    for (const { slots } of own) sums.push((sums.at(-1) as number) + slots);
    return sums;
  });
  return {
    day,
    kinds: [...kinds.values()],
    options,
    guests,
    heads,
    firstSlot: slotsIn(Math.max(day.open.start, day.earliestStart)),
    lastMinute: Math.min(day.open.end, deadline),
  };
}

/** Makes equal steps one object. */
export function sharingSteps(guests: Guests): Guests {
  const known = new Map<string, Step>();
  return guests.map((steps) =>
    steps.map((step) => {
      const key = JSON.stringify(step);
      if (!known.has(key)) known.set(key, step);
      return known.get(key) as Step;
    }),
  );
}
