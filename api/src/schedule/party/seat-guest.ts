import { MAX_PARTY_WAIT_MINUTES, PARTY_GRID_MINUTES as SLOT } from '@nikhaar/contract';
import { type Board, endOf, type Goal, type Seat } from './board';
import { type Kind, slotsIn } from './problem';

/** What makes one place for a guest worse than another. No cost is negative. */
export interface Taste {
  /** By option. */
  costs: readonly number[];
  /** For each slot of waiting between services, and each by which the guest is ready early. */
  waiting: number;
  early: number;
}

/** Seats one whole guest around those who are on the board, where it costs least. Says whether there was a place. */
export function seatGuest(board: Board, guest: number, { floor, leadLast }: Goal, taste: Taste): boolean {
  const { problem, chains, effort } = board;
  const kinds = problem.guests[guest] as Kind[];
  const head = problem.heads[guest] as number[];
  const width = Math.max(0, slotsIn(problem.lastMinute) - floor);
  /** By service and slot, the least cost at which it has been tried there. */
  const tried: number[] = new Array(kinds.length * width).fill(Infinity);
  let least = Infinity;
  let chosen: Seat[] | undefined;
  effort.spent += 10 + tried.length / 8;

  function extend(index: number, earliestEnd: number, latestEnd: number, costSoFar: number): void {
    if (index < 0) {
      least = costSoFar;
      chosen = chains[guest]?.slice();
      return;
    }
    const bySlot = index === kinds.length - 1 ? taste.early : taste.waiting;
    const lowest = Math.max(slotsIn(earliestEnd), floor + (head[index + 1] as number));
    const { options } = kinds[index] as Kind;
    for (
      let slot = slotsIn(latestEnd), base = costSoFar;
      slot >= lowest && base < least;
      slot--, base += bySlot
    ) {
      effort.spent += options.length / 3;
      for (const option of options) {
        const first = slot - option.slots;
        const end = first * SLOT + option.duration;
        if (end < earliestEnd || end > latestEnd || first < floor + (head[index] as number)) continue;
        const cost = base + (taste.costs[option.id] as number);
        const at = index * width + first - floor;
        if (cost >= least || cost >= (tried[at] as number) || !board.push(guest, option, first * SLOT))
          continue;
        tried[at] = cost;
        extend(index - 1, first * SLOT - MAX_PARTY_WAIT_MINUTES, first * SLOT, cost);
        board.pop(guest);
      }
    }
  }

  const earliestEnd = leadLast && guest === 0 ? Math.max(...chains.map(endOf)) : 0;
  extend(kinds.length - 1, earliestEnd, (leadLast && endOf(chains[0])) || problem.lastMinute, 0);
  return chosen !== undefined && board.put(guest, chosen);
}
