// The quick search. It takes a few guests off the board and seats them again in another order, and keeps the result
// unless it is worse. It finds most plans long before the exact search would, but cannot show that there is none.
import { PARTY_GRID_MINUTES as SLOT } from '@nikhaar/contract';
import { type Board, endOf, type Goal } from './board';
import type { Problem } from './problem';
import { seatGuest, type Taste } from './seat-guest';

/** From 0 up to 1. */
export type Random = () => number;

/** Always the same numbers, so that the same question gets the same plan. */
export function fixedRandom(): Random {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return (state >>> 8) / 2 ** 24;
  };
}

function shuffled(guests: readonly number[], random: Random): number[] {
  const order: number[] = [];
  for (const guest of guests) order.splice(Math.floor(random() * (order.length + 1)), 0, guest);
  return order;
}

/** Seats the guests again in this order, and puts them back as they were unless `isKept` approves. */
function reseat(board: Board, guests: number[], goal: Goal, taste: () => Taste, isKept: () => boolean): void {
  const before = guests.map((guest) => board.lift(guest));
  for (const guest of guests) seatGuest(board, guest, goal, taste());
  board.effort.spent += 40;
  if (isKept()) return;
  for (const guest of guests) board.lift(guest);
  for (const [index, guest] of guests.entries()) board.put(guest, before[index] ?? []);
}

/** By option, how wasteful it is: a slow member, or one whom the party needs for much else. */
function wasteOf({ day, guests, kinds }: Problem): number[] {
  const loads = day.members.map(() => 0);
  for (const { options, slots } of guests.flat())
    for (const { member } of options) (loads[member] as number) += slots / options.length;
  const heaviest = Math.max(...loads);
  return kinds.flatMap(({ options, slots }) => {
    const wastes = options.map(
      (each) => each.slots - slots + (2 * (loads[each.member] as number)) / heaviest,
    );
    const least = Math.min(...wastes);
    return wastes.map((waste) => waste - least);
  });
}

const MOST_LIFTED = 3;
/** How often a worse arrangement is kept, to get out of a rut. */
const CHANCE_OF_WORSE = 0.04;

/** Seats whoever is not on the board, until the effort reaches `limit`. It always makes one try. */
export function seatEveryone(board: Board, goal: Goal, random: Random, limit: number): boolean {
  const { problem, chains, effort } = board;
  const everyone = [...chains.keys()];
  const isSeated = (guest: number): boolean => chains[guest]?.length !== 0;
  const unseatedSlots = (): number =>
    problem.heads.reduce((sum, head, guest) => sum + (isSeated(guest) ? 0 : (head.at(-1) as number)), 0);

  const waste = wasteOf(problem);
  for (const guest of everyone)
    if (!isSeated(guest)) seatGuest(board, guest, goal, { costs: waste, waiting: 1, early: 1 });

  const costs = [...waste];
  function whim(): Taste {
    for (let id = 0; id < costs.length; id++) costs[id] = (waste[id] as number) + random();
    effort.spent += costs.length / 3;
    return { costs, waiting: 2 * random(), early: 2 * random() };
  }

  for (let missing = unseatedSlots(); missing > 0; missing = unseatedSlots()) {
    if (effort.spent > limit) return false;
    const order = shuffled(everyone, random);
    const lifted = order.filter(isSeated).slice(0, 1 + Math.floor(random() * MOST_LIFTED));
    const guests = [...order.filter((guest) => !isSeated(guest)), ...lifted];
    const isKept = (): boolean => unseatedSlots() <= missing || random() < CHANCE_OF_WORSE;
    reseat(board, random() < 0.5 ? guests : shuffled(guests, random), goal, whim, isKept);
  }
  return true;
}

/** A rupee outweighs any waiting, and waiting outweighs being ready early. The first guest's time counts for more. */
const COST = { rupee: 10_000, waiting: 6, early: 1, leadEarly: 4 };
const POLISHES_A_GUEST = 12;

/** Makes a whole plan cheaper, and then shorter in waiting, without starting it any sooner. */
export function polish(board: Board, goal: Goal, random: Random, limit: number): void {
  const { problem, chains, effort } = board;
  const costs = problem.kinds.flatMap(({ options, price }) =>
    options.map(({ way }) => (way.price - price) * COST.rupee),
  );
  const taste = { costs, waiting: COST.waiting, early: COST.early };

  function costOfPlan(): number {
    let cost = 0;
    for (const [guest, chain] of chains.entries()) {
      if (chain.length === 0) return Infinity;
      cost += ((problem.lastMinute - endOf(chain)) / SLOT) * (guest === 0 ? COST.leadEarly : COST.early);
      for (const [index, { option, end }] of chain.entries()) {
        const wait = index > 0 ? (chain[index - 1]?.start as number) - end : 0;
        cost += (costs[option.id] as number) + (wait / SLOT) * COST.waiting;
      }
    }
    return cost;
  }

  function improve(guests: number[]): void {
    const before = costOfPlan();
    reseat(
      board,
      guests,
      goal,
      () => taste,
      () => costOfPlan() <= before,
    );
  }

  const everyone = [...chains.keys()];
  for (let left = POLISHES_A_GUEST * (everyone.length - 1); left > 0 && effort.spent < limit; left--)
    improve(shuffled(everyone, random).slice(0, 2 + Math.floor(random() * MOST_LIFTED)));
  for (const guest of everyone) improve([guest]);
}
