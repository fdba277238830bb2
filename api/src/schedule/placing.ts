// Who does each service of a visit that starts at a given minute.
import type { Range } from '@nikhaar/contract';
import { hasSpace } from './holds';
import type { Step, Way } from './steps';

export interface MemberDay {
  id: number;
  working: Range[];
  /** Their holds. */
  busy: Range[];
}

export interface RoomDay {
  id: number;
  count: number;
  busy: Range[];
}

export interface Floor {
  /** In the order in which they are offered work. */
  members: readonly MemberDay[];
  rooms: readonly RoomDay[];
}

export interface Placement {
  way: Way;
  start: number;
  /** When the member is free again. */
  heldUntil: number;
}

/** Gives the placements for a start, one for each step, or nothing if the visit does not fit there. */
export type Placer = (start: number) => Placement[] | undefined;

/** A way, with its member's day. */
interface Choice {
  way: Way;
  member: MemberDay;
}

export const priceOf = (placements: readonly Placement[]): number =>
  placements.reduce((sum, { way }) => sum + way.price, 0);

/** A run is services that one member does with no pause between. Its longest clean-up follows its last one. */
export function placeAt(
  ways: readonly Way[],
  steps: readonly Step[],
  starts: readonly number[],
): Placement[] {
  let mess = 0;
  return ways.map((way, index) => {
    const start = starts[index] as number;
    const end = start + way.duration;
    const runsOn = ways[index + 1]?.memberId === way.memberId && starts[index + 1] === end;
    const cleanup = Math.max(mess, (steps[index] as Step).cleanup);
    mess = runsOn ? cleanup : 0;
    return { way, start, heldUntil: runsOn ? end : end + cleanup };
  });
}

export function backToBack(ways: readonly Way[], start: number): number[] {
  const starts = [start];
  for (const { duration } of ways.slice(0, -1)) starts.push((starts.at(-1) as number) + duration);
  return starts;
}

/** Clean-up may run into a break or past closing, but never into another visit. */
function isFree(
  { way: { duration, gap }, member: { working, busy } }: Choice,
  start: number,
  cleanup: number,
): boolean {
  // Plain loops, because a search of one city asks this some hundred thousand times.
  const end = start + duration;
  for (const range of busy) {
    if (range.start >= end + cleanup || range.end <= start) continue;
    if (!gap || range.start < start + gap.start || range.end > start + gap.end) return false;
  }
  for (const range of working) if (range.start <= start && end <= range.end) return true;
  return false;
}

function hasRoom(room: RoomDay | undefined, start: number, minutes: number): boolean {
  return !room || hasSpace(room.busy, room.count, start, start + minutes);
}

function choicesFor({ ways }: Step, members: readonly MemberDay[]): Choice[] {
  const choices: Choice[] = [];
  for (const member of members) {
    const way = ways.find(({ memberId }) => memberId === member.id);
    if (way) choices.push({ way, member });
  }
  return choices;
}

/** What `placerOfSeveral` comes to for a visit of one service, as most are. */
function placerOfOne({ members, rooms }: Floor, step: Step): Placer {
  const { cleanup } = step;
  const room = rooms.find(({ id }) => id === step.roomId);
  const choices = choicesFor(step, members).sort((a, b) => a.way.price - b.way.price);
  return (start) => {
    for (const choice of choices) {
      const minutes = choice.way.duration + cleanup;
      if (isFree(choice, start, cleanup) && hasRoom(room, start, minutes))
        return [{ way: choice.way, start, heldUntil: start + minutes }];
    }
    return undefined;
  };
}

function placerOfSeveral({ members, rooms }: Floor, steps: readonly Step[]): Placer {
  const choices = steps.map((step) => choicesFor(step, members));
  const roomOf = steps.map(({ roomId }) => rooms.find(({ id }) => id === roomId));
  const hasGaps = steps.some(({ ways }) => ways.some(({ gap }) => gap));
  const floors = steps.map(() => new Map<number, number>());

  function fits(index: number, choice: Choice, start: number, cleanup: number): boolean {
    const minutes = choice.way.duration + (steps[index] as Step).cleanup;
    return isFree(choice, start, cleanup) && hasRoom(roomOf[index], start, minutes);
  }

  /** The least that the steps from this one on can cost, leaving aside the visit's own clean-ups. Infinite if they do not fit. */
  function leastFrom(index: number, start: number): number {
    const known = floors[index];
    if (!known) return 0;
    let least = known.get(start);
    if (least !== undefined) return least;
    least = Infinity;
    // A run's clean-up is put off, and others may have the member in a later service's processing time.
    const cleanup = hasGaps ? 0 : (steps[index] as Step).cleanup;
    for (const choice of choices[index] as Choice[]) {
      if (choice.way.price < least && fits(index, choice, start, cleanup))
        least = Math.min(least, choice.way.price + leastFrom(index + 1, start + choice.way.duration));
    }
    known.set(start, least);
    return least;
  }

  function runOf(member: MemberDay, first: number, length: number, start: number): Placement[] | undefined {
    const run = steps.slice(first, first + length);
    const ways = run.flatMap((step) => step.ways.find(({ memberId }) => memberId === member.id) ?? []);
    if (ways.length < length) return undefined;
    const placements = placeAt(ways, run, backToBack(ways, start));
    const isClear = placements.every(({ way, start: from, heldUntil }, at) =>
      fits(first + at, { way, member }, from, heldUntil - from - way.duration),
    );
    return isClear ? placements : undefined;
  }

  return (visitStart) => {
    let best: Placement[] | undefined;
    let bestPrice = Infinity;

    /** Tries the longest run first, so at one price a visit is split only where nobody can do it all. */
    function extend(placed: Placement[], start: number): void {
      const index = placed.length;
      const least = priceOf(placed) + leastFrom(index, start);
      if (least >= bestPrice) return;
      if (index === steps.length) [best, bestPrice] = [placed, least];
      const last = placed.at(-1)?.way.memberId;
      const rested = members.filter(
        ({ id }) => id !== last && !placed.some((each) => each.way.memberId === id && each.heldUntil > start),
      );
      for (let length = steps.length - index; length > 0; length--) {
        const tried = new Map<string, number>();
        for (const member of rested) {
          if (least >= bestPrice) return;
          const run = runOf(member, index, length, start);
          if (!run) continue;
          const { way, start: lastStart } = run.at(-1) as Placement;
          const end = lastStart + way.duration;
          // The remaining steps can need one member each, so one more like run than that always includes a spare.
          const likeness = `${end} ${priceOf(run)}`;
          const count = tried.get(likeness) ?? 0;
          tried.set(likeness, count + 1);
          if (count <= steps.length - index - length) extend([...placed, ...run], end);
        }
      }
    }
    extend([], visitStart);
    return best;
  };
}

/** Places the steps back to back, with the cheapest members who are free. */
export function placerOf(floor: Floor, steps: readonly Step[]): Placer {
  return steps.length === 1 ? placerOfOne(floor, steps[0] as Step) : placerOfSeveral(floor, steps);
}
