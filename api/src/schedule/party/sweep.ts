// The exact search. It walks back from the deadline a slot at a time, and in each slot asks every guest in turn
// whether a service of theirs ends there, and with whom. Given enough work, it finds a plan if there is one.
import { MAX_PARTY_WAIT_MINUTES, PARTY_GRID_MINUTES as SLOT } from '@nikhaar/contract';
import { type Board, endOf, type Goal, type Taken } from './board';
import type { MayFit } from './capacity';
import { fingerprintsOf } from './position';
import { type Kind, slotsIn } from './problem';

export type Outcome = 'found' | 'none' | 'unknown';

/**
 * Returns a search that starts from an empty board, and leaves a plan on it if it finds one. It gives up when the
 * effort reaches `limit`, and when called again skips what it has ruled out.
 */
export function sweepOf(board: Board, { floor, leadLast }: Goal, mayFit: MayFit): (limit: number) => Outcome {
  const { problem, chains, effort } = board;
  const { guests, heads, lastMinute } = problem;
  const fingerprint = fingerprintsOf(board, leadLast);
  const deadEnds = new Map<number, number>();
  let limit = 0;

  const leftFor = (guest: number): number =>
    (guests[guest] as Kind[]).length - (chains[guest] as Taken[]).length;
  const soonestEnd = (guest: number, services: number): number =>
    floor + (heads[guest]?.[services] as number);

  function mayEndIn(guest: number, slot: number): boolean {
    const top = board.topOf(guest);
    if (top) return leftFor(guest) > 0 && top.start >= slot * SLOT;
    return !leadLast || guest === 0 || leftFor(0) < (guests[0] as Kind[]).length;
  }

  function takeTurn(slot: number, guest: number, latestEnd: number): Outcome {
    const left = leftFor(guest);
    const top = board.topOf(guest);
    const earliestEnd = top ? top.start - MAX_PARTY_WAIT_MINUTES : 0;
    for (const option of ((guests[guest] as Kind[])[left - 1] as Kind).options) {
      const start = (slot - option.slots) * SLOT;
      const end = start + option.duration;
      if (end < earliestEnd || end > latestEnd || start < soonestEnd(guest, left - 1) * SLOT) continue;
      if (!board.push(guest, option, start)) continue;
      const outcome = search(slot, guest + 1);
      if (outcome === 'found') return outcome;
      board.pop(guest);
      if (outcome === 'unknown') return outcome;
    }
    const mayWait = (slot - 1) * SLOT >= earliestEnd && slot > soonestEnd(guest, left);
    return mayWait ? search(slot, guest + 1) : 'none';
  }

  function search(slot: number, from: number): Outcome {
    let isDone = true;
    for (let guest = 0; guest < guests.length; guest++) {
      if (leftFor(guest) === 0) continue;
      if (slot < soonestEnd(guest, leftFor(guest))) return 'none';
      isDone = false;
    }
    if (isDone) return 'found';
    effort.spent += guests.length;
    if (effort.spent > limit) return 'unknown';

    let turn = from;
    while (turn < guests.length && !mayEndIn(turn, slot)) turn++;
    if (turn === guests.length) return search(slot - 1, 0);
    if (!mayFit(slot)) return 'none';

    const position = { slot, turn, latestEnd: (leadLast && endOf(chains[0])) || lastMinute };
    const key = fingerprint(position, 0);
    if (deadEnds.has(key) && deadEnds.get(key) === fingerprint(position, 1)) return 'none';
    const outcome = takeTurn(slot, turn, position.latestEnd);
    if (outcome === 'none') deadEnds.set(key, fingerprint(position, 1));
    return outcome;
  }

  return (until) => {
    limit = until;
    return search(slotsIn(lastMinute), 0);
  };
}
