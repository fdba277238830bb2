import { DAY_MINUTES, gridStarts, type Range } from '@nikhaar/contract';
import { type Floor, type Placement, placerOf } from './placing';
import type { Step } from './steps';

/** One day of one salon, in minutes since that day's midnight. */
export interface DayPlan extends Floor {
  /** Null on a day that takes no bookings. */
  open: Range | null;
  earliestStart: number;
}

export interface FreeTime {
  start: number;
  /** One for each step. */
  placements: Placement[];
}

export function durationOf(works: readonly { duration: number }[]): number {
  return works.reduce((sum, { duration }) => sum + duration, 0);
}

/** With the quickest members. It is infinite where nobody does one of the steps. */
export function shortestOf(steps: readonly Step[]): number {
  let sum = 0;
  for (const { ways } of steps)
    sum += ways.reduce((least, { duration }) => Math.min(least, duration), Infinity);
  return sum;
}

/** For a caller that wants only the first few times, or those that start in one part of the day. */
export interface Selection {
  within: Range;
  most: number;
}

const EVERY_TIME: Selection = { within: { start: 0, end: DAY_MINUTES }, most: DAY_MINUTES };

/**
 * Every start at which the steps can be done back to back, and by whom. Listing, search, booking and moving
 * all call this, so what is offered and what is accepted cannot differ.
 */
export function freeTimes(plan: DayPlan, steps: readonly Step[], { within, most } = EVERY_TIME): FreeTime[] {
  const shortest = shortestOf(steps);
  if (!plan.open || shortest > DAY_MINUTES) return [];
  const place = placerOf(plan, steps);
  const times: FreeTime[] = [];
  for (const start of gridStarts(plan.open, shortest)) {
    if (start >= within.end || times.length === most) break;
    if (start < plan.earliestStart || start < within.start) continue;
    const placements = place(start);
    if (placements) times.push({ start, placements });
  }
  return times;
}

/** The desk is not held to the grid. This is the first whole minute, from `from` on, at which the steps fit. */
export function firstFreeMinute(plan: DayPlan, steps: readonly Step[], from: number): FreeTime | undefined {
  const place = placerOf(plan, steps);
  for (let start = from; plan.open && start < plan.open.end; start++) {
    const placements = place(start);
    if (placements) return { start, placements };
  }
  return undefined;
}
