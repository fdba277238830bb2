import { DAY_MINUTES, gridStarts, type Range } from '@nikhaar/contract';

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
function isFree({ working, busy }: MemberDay, start: number, duration: number, cleanup: number): boolean {
  // Plain loops, because a search of one city asks this some hundred thousand times.
  const end = start + duration;
  for (const range of busy) if (range.start < end + cleanup && start < range.end) return false;
  for (const range of working) if (range.start <= start && end <= range.end) return true;
  return false;
}

function canTake(member: MemberDay, run: readonly Step[], start: number): boolean {
  return (
    run.every((step) => step.memberIds.includes(member.id)) &&
    isFree(member, start, durationOf(run), cleanupOf(run))
  );
}

function firstFree(members: readonly MemberDay[], step: Step, start: number): MemberDay | undefined {
  for (const member of members) {
    if (isFree(member, start, step.duration, step.cleanup) && step.memberIds.includes(member.id))
      return member;
  }
  return undefined;
}

/** What `place` comes to for a visit of one service, as most are. */
function placeOne(members: readonly MemberDay[], step: Step, start: number): Placement[] | undefined {
  const member = firstFree(members, step, start);
  return member && [{ memberId: member.id, start, heldUntil: start + step.duration + step.cleanup }];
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
    return firstFree(members, step, stepStart);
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
    if (start < earliestStart || start < within.start) continue;
    const placements =
      steps.length === 1
        ? placeOne(members, steps[0] as Step, start)
        : eachHasSomeone(members, steps, start) && place(members, steps, start, []);
    if (placements) times.push({ start, placements });
  }
  return times;
}
