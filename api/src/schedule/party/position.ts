// Remembers where a search has failed. Two positions are the same if they leave the same work and the same free
// time, whichever of two like guests or like members is in which place.
import { PARTY_GRID_MINUTES as SLOT } from '@nikhaar/contract';
import type { Board, Taken } from './board';

/** Equal texts get equal numbers. */
function numbering(): (text: string) => number {
  const numbers = new Map<string, number>();
  return (text) => numbers.get(text) ?? (numbers.set(text, numbers.size + 1).size as number);
}

function mix(hash: number, value: number): number {
  const once = Math.imul(hash ^ value, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 15), 0xc2b2ae35);
  return twice ^ (twice >>> 13);
}

/** A position is known by two hashes of 30 bits, so that mistaking one for another is too unlikely to matter. */
const SEEDS = [0x243f6a88, 0x13198a2e] as const;

export interface Position {
  slot: number;
  /** The guests before this one have had their turn in the slot. */
  turn: number;
  latestEnd: number;
}

export type Fingerprint = (position: Position, half: 0 | 1) => number;

export function fingerprintsOf(board: Board, leadLast: boolean): Fingerprint {
  const { problem, chains, effort } = board;
  const { day, guests, kinds, options } = problem;
  const numberOf = numbering();
  const likeMembers = day.members.map(({ working, busy }, member) => {
    const ways = kinds.map((kind) => kind.options.find((option) => option.member === member));
    return numberOf(
      JSON.stringify([working, busy, ways.map((way) => way && [way.duration, way.gapStart, way.gapEnd])]),
    );
  });
  const likeGuests = guests.map((own, guest) =>
    own.map((_, done) => {
      const left = own.slice(0, own.length - done).map(({ id }) => id);
      return numberOf(`${left} ${leadLast && guest === 0 && done === 0}`);
    }),
  );
  const longestCleanup = Math.max(...options.map(({ cleanup }) => cleanup));
  const ofMembers = new Int32Array(day.members.length);
  effort.spent += 100 * (day.members.length + guests.length);

  /** A run that the guest's next service could still join, and so give a longer clean-up. */
  function openRun(guest: number, slot: number): Taken | undefined {
    const top = board.topOf(guest);
    const hasMore = (chains[guest] as Taken[]).length < (guests[guest]?.length as number);
    return top && hasMore && longestCleanup > 0 && top.start <= slot * SLOT
      ? (top.runsInto ?? top)
      : undefined;
  }

  return ({ slot, turn, latestEnd }, half) => {
    const seed = SEEDS[half];
    // Nothing that is still to come can reach past this minute.
    let horizon = slot * SLOT;
    for (let guest = 0; guest < guests.length; guest++)
      horizon = Math.max(horizon, openRun(guest, slot)?.end ?? 0);
    horizon += longestCleanup;

    let sum = mix(mix(seed, slot), Math.min(latestEnd, slot * SLOT));
    ofMembers.fill(0);
    for (let guest = 0; guest < guests.length; guest++) {
      const chain = chains[guest] as Taken[];
      let ofRooms = 0;
      for (const { option, start, heldUntil, inRoom } of chain) {
        if (start >= horizon) continue;
        const held = mix(mix(seed + 1, start), Math.min(heldUntil, horizon));
        const hasGap = option.gapStart < option.gapEnd;
        (ofMembers[option.member] as number) += hasGap
          ? mix(mix(held, option.gapStart), option.gapEnd)
          : held;
        for (const range of inRoom)
          ofRooms =
            (ofRooms + mix(mix(mix(seed + 4, range.start), Math.min(range.end, horizon)), option.room)) | 0;
      }
      sum = (sum + ofRooms) | 0;
      const left = likeGuests[guest] as number[];
      if (chain.length === left.length) continue;
      const top = board.topOf(guest);
      const hasPassed = guest < turn && (!top || top.start >= slot * SLOT);
      const own = mix(
        mix(mix(seed + 2, left[chain.length] as number), top ? top.start : -1),
        Number(hasPassed) + 2 * ofRooms,
      );
      const run = openRun(guest, slot);
      if (run) (ofMembers[run.option.member] as number) += mix(mix(own, run.end), run.heldUntil);
      else sum = (sum + own) | 0;
    }
    for (let member = 0; member < ofMembers.length; member++)
      sum = (sum + mix(mix(seed + 3, likeMembers[member] as number), ofMembers[member] as number)) | 0;
    effort.spent += 3 * guests.length + ofMembers.length;
    return sum >> 2;
  };
}
