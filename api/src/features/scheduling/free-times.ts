import { DAY_MINUTES, gridStarts, type Range } from '@nikhaar/contract';
import { covers, overlaps } from './ranges';

export interface MemberDay {
  id: number;
  working: Range[];
  /** Time held by visits, their clean-up included. */
  busy: Range[];
}

/** One day of one salon, in minutes since that day's midnight. */
export interface DayPlan {
  /** Null on a day that takes no bookings. */
  open: Range | null;
  earliestStart: number;
  /** In the order in which they are offered work. */
  members: MemberDay[];
}

/** One service of a visit. */
export interface Step {
  duration: number;
  cleanup: number;
  /** Who may do it. */
  memberIds: readonly number[];
}

export interface Placement {
  memberId: number;
  start: number;
  /** When the member is free again. */
  heldUntil: number;
}

export interface FreeTime {
  start: number;
  /** One for each step. */
  placements: Placement[];
}

export function durationOf(steps: readonly Pick<Step, 'duration'>[]): number {
  return steps.reduce((sum, step) => sum + step.duration, 0);
}

/** A run is consecutive steps done by one member. Its longest clean-up follows its last step. */
function cleanupOf(run: readonly Step[]): number {
  return Math.max(...run.map((step) => step.cleanup));
}

export function placeRun(memberId: number, run: readonly Step[], runStart: number): Placement[] {
  return run.map((step, index) => {
    const start = runStart + durationOf(run.slice(0, index));
    const cleanup = index === run.length - 1 ? cleanupOf(run) : 0;
    return { memberId, start, heldUntil: start + step.duration + cleanup };
  });
}

/** Clean-up may run into a break or past closing, but never into another visit. */
function canTake(member: MemberDay, run: readonly Step[], start: number): boolean {
  const work = { start, end: start + durationOf(run) };
  const hold = { start, end: work.end + cleanupOf(run) };
  return (
    run.every((step) => step.memberIds.includes(member.id)) &&
    member.working.some((range) => covers(range, work)) &&
    !member.busy.some((range) => overlaps(range, hold))
  );
}

/** Tries the longest run first, so a visit is split between members only where no one can do it all. */
export function place(
  members: readonly MemberDay[],
  steps: readonly Step[],
  start: number,
  placed: readonly Placement[],
): Placement[] | undefined {
  if (steps.length === 0) return [...placed];
  const rested = members.filter(
    ({ id }) => !placed.some((each) => each.memberId === id && each.heldUntil > start),
  );

  for (let length = steps.length; length > 0; length--) {
    const run = steps.slice(0, length);
    const rest = steps.slice(length);
    // The remaining steps can need one member each, so one more candidate than that always includes a spare.
    const candidates = rested.filter((member) => canTake(member, run, start)).slice(0, rest.length + 1);
    for (const { id } of candidates) {
      const whole = place(members, rest, start + durationOf(run), [...placed, ...placeRun(id, run, start)]);
      if (whole) return whole;
    }
  }
  return undefined;
}

/** Every placement needs this much. Asking first spares `place` from trying each team only to fail at the end. */
function eachHasSomeone(members: readonly MemberDay[], steps: readonly Step[], start: number): boolean {
  return steps.every((step, index) => {
    const stepStart = start + durationOf(steps.slice(0, index));
    return members.some((member) => canTake(member, [step], stepStart));
  });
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
export function freeTimes(
  { open, earliestStart, members }: DayPlan,
  steps: readonly Step[],
  { within, most } = EVERY_TIME,
): FreeTime[] {
  const times: FreeTime[] = [];
  for (const start of open ? gridStarts(open, durationOf(steps)) : []) {
    if (start >= within.end || times.length === most) break;
    if (start < earliestStart || start < within.start || !eachHasSomeone(members, steps, start)) continue;
    const placements = place(members, steps, start, []);
    if (placements) times.push({ start, placements });
  }
  return times;
}
