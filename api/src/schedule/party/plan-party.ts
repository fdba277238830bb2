// Plans a party backwards from its deadline. Work is counted and never timed, so an answer does not depend on the machine.
import { MAX_PARTY_WAIT_MINUTES, PARTY_GRID_MINUTES as SLOT } from '@nikhaar/contract';
import type { DayPlan } from '../free-times';
import type { Placement } from '../placing';
import { Board, type Effort, firstSlotOf, type Goal, isLeadLast, type Seat } from './board';
import { capacityOf } from './capacity';
import { type Guests, problemOf, slotsIn } from './problem';
import { fixedRandom, polish, type Random, seatEveryone } from './reshuffle';
import { type Outcome, sweepOf } from './sweep';

/** The most work that goes into one plan, in the units of `Effort`. */
export const PLAN_WORK = 1_200_000;
/** The shares of it after which the search for any plan ends, that for a later one, and the polishing. */
const SHARES = { any: 0.6, later: 0.9, polish: 0.1 };
/** The two searches take turns, each twice as long as the last. */
const FIRST_TURN = 4000;

export interface Answer {
  /** By guest and service. */
  plan: Placement[][] | undefined;
  /** The work ran out, so there may be a better plan, or a plan where none was found. */
  stoppedEarly: boolean;
}

/** Completes what is on the board, or starts afresh. When it finds nothing, the board holds no whole plan. */
function settle(board: Board, goal: Goal, random: Random, limit: number): Outcome {
  const { effort } = board;
  if (seatEveryone(board, goal, random, 0)) return 'found';
  let partial = board.snapshot();
  board.restore([]);
  const mayFit = capacityOf(board, goal.floor);
  if (!mayFit(slotsIn(board.problem.lastMinute))) return 'none';

  const sweep = sweepOf(board, goal, mayFit);
  for (let turn = FIRST_TURN; effort.spent < limit; turn *= 2) {
    const outcome = sweep(Math.min(limit, effort.spent + turn));
    if (outcome !== 'unknown') return outcome;
    board.restore(partial);
    if (seatEveryone(board, goal, random, Math.min(limit, effort.spent + turn))) return 'found';
    partial = board.snapshot();
    board.restore([]);
  }
  return 'unknown';
}

/** Like `settle`, starting from those guests of a plan who meet the goal already. */
function resettle(board: Board, plan: Seat[][], goal: Goal, random: Random, limit: number): Outcome {
  const isMisplaced = (seats: Seat[], guest: number): boolean =>
    firstSlotOf([seats]) < goal.floor || (guest === 0 && goal.leadLast && !isLeadLast(plan));
  board.restore(plan.map((seats, guest) => (isMisplaced(seats, guest) ? [] : seats)));
  return settle(board, goal, random, limit);
}

/** More work only ever continues the same search, so a deadline that `canBeReady` found also gets a plan. */
function anyPlan(board: Board, random: Random, work: number): Outcome {
  return settle(
    board,
    { floor: board.problem.firstSlot, leadLast: false },
    random,
    board.effort.spent + work,
  );
}

function plannedOn({ chains }: Board): Placement[][] {
  return chains.map((chain) =>
    chain.map(({ option, start, heldUntil }) => ({ way: option.way, start, heldUntil })).reverse(),
  );
}

/** The plan that starts latest and has everybody ready by the deadline, in minutes since midnight. */
export function planParty(
  day: DayPlan,
  guests: Guests,
  deadline: number,
  effort: Effort,
  work = PLAN_WORK,
): Answer {
  const problem = problemOf(day, guests, deadline);
  if (!problem) return { plan: undefined, stoppedEarly: false };
  const limit = effort.spent + work * SHARES.later;
  const board = new Board(problem, effort);
  const random = fixedRandom();
  const first = anyPlan(board, random, work * SHARES.any);
  if (first !== 'found') return { plan: undefined, stoppedEarly: first === 'unknown' };

  let best = board.snapshot();
  function delay(leadLast: boolean, until: number): Outcome {
    for (;;) {
      const floor = firstSlotOf(best) + (leadLast && !isLeadLast(best) ? 0 : 1);
      const outcome = resettle(board, best, { floor, leadLast }, random, until);
      if (outcome !== 'found') return outcome;
      best = board.snapshot();
    }
  }
  // Plans in which the first guest finishes last are tried first, so any other is taken only if it starts later.
  const withLeadLast = delay(true, (effort.spent + limit) / 2);
  const withAnyLast = delay(false, limit);
  const stoppedEarly = withAnyLast === 'unknown' || (withLeadLast === 'unknown' && !isLeadLast(best));

  board.restore(best);
  const goal = { floor: firstSlotOf(best), leadLast: isLeadLast(best) };
  polish(board, goal, random, effort.spent + work * SHARES.polish);
  return { plan: plannedOn(board), stoppedEarly };
}

/** The most work that goes into trying one other deadline. */
const TRY_WORK = PLAN_WORK / 16;

function canBeReady(day: DayPlan, guests: Guests, deadline: number, effort: Effort): Outcome {
  const problem = problemOf(day, guests, deadline);
  return problem ? anyPlan(new Board(problem, effort), fixedRandom(), TRY_WORK) : 'none';
}

/** The first quarter hour after a minute of this day by which the party can be ready. */
export function nextDeadline(
  day: DayPlan,
  guests: Guests,
  after: number,
  effort: Effort,
): { deadline: number | undefined; stoppedEarly: boolean } {
  if (!day.open || after >= day.open.end) return { deadline: undefined, stoppedEarly: false };
  let [tooSoon, enough] = [Math.floor(Math.max(after, day.open.start) / SLOT), slotsIn(day.open.end)];
  const byClosing = canBeReady(day, guests, enough * SLOT, effort);
  if (byClosing !== 'found') return { deadline: undefined, stoppedEarly: byClosing === 'unknown' };

  let stoppedEarly = false;
  while (enough - tooSoon > 1) {
    const middle = (tooSoon + enough) >> 1;
    const outcome = canBeReady(day, guests, middle * SLOT, effort);
    if (outcome === 'found') enough = middle;
    else [tooSoon, stoppedEarly] = [middle, outcome === 'unknown'];
  }
  return { deadline: enough * SLOT, stoppedEarly };
}

/** A plan that was shown earlier, if it still keeps every rule. Nothing is searched. */
export function recheck(
  day: DayPlan,
  guests: Guests,
  deadline: number,
  shown: readonly (readonly { memberId: number; start: number }[])[],
): Placement[][] | undefined {
  const problem = problemOf(day, guests, deadline);
  if (!problem || shown.length !== guests.length) return undefined;
  const board = new Board(problem, { spent: 0 });
  for (const [guest, kinds] of problem.guests.entries()) {
    if (shown[guest]?.length !== kinds.length) return undefined;
    for (const [index, { memberId, start }] of [...shown[guest].entries()].reverse()) {
      const option = kinds[index]?.options.find(({ way }) => way.memberId === memberId);
      if (!option || start % SLOT !== 0) return undefined;
      const end = start + option.duration;
      const wait = (board.topOf(guest)?.start ?? end) - end;
      if (wait < 0 || wait > MAX_PARTY_WAIT_MINUTES || !board.push(guest, option, start)) return undefined;
    }
  }
  return plannedOn(board);
}

/** About how many units of `Effort` take a millisecond. */
export const WORK_IN_A_MILLISECOND = 25_000;
