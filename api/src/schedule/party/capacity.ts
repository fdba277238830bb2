// Tells early that a party cannot fit: some group of its services needs more time than those who do them have left.
import { PARTY_GRID_MINUTES as SLOT } from '@nikhaar/contract';
import type { Board, Taken } from './board';
import { type Kind, type Option, type Problem, slotsIn } from './problem';

/** More groups find more dead ends, but each is added up at every step of the search. */
const MOST_TEAMS = 12;

/** A stretch of a service that nothing else of its member, or of its room, can share. All in slots. */
interface Piece {
  option: Option;
  offset: number;
  length: number;
  /** With any clean-up that must follow. */
  stride: number;
  /** What it counts for: its length with the quickest member. */
  worth: number;
  /** When its service can start at the soonest and at the latest, given what guests need before and after it. */
  first: number;
  last: number;
}

interface Group {
  /** By guest, the worth of their first 0, 1, 2… services. */
  needs: number[][];
  /** By slot from the floor, the most worth that fits before it: for each member, or for one of a kind of room. */
  lanes: { member: number; fits: number[] }[];
  room: number;
}

function spansOf({ gapStart, gapEnd, slots }: Option, isRoom: boolean): [number, number][] {
  return isRoom
    ? [[0, slots]]
    : [
        [0, slotsIn(gapStart)],
        [slotsIn(gapEnd), slots],
      ];
}

function piecesOf(
  { guests, heads, lastMinute }: Problem,
  kind: Kind,
  floor: number,
  isRoom: boolean,
): Piece[] {
  let [before, after] = [Infinity, Infinity];
  const followers: Option[] = [];
  let staysInRoom = false;
  for (const [guest, kinds] of guests.entries()) {
    const head = heads[guest] as number[];
    for (const [index, each] of kinds.entries()) {
      if (each !== kind) continue;
      before = Math.min(before, head[index] as number);
      after = Math.min(after, (head.at(-1) as number) - (head[index + 1] as number));
      staysInRoom ||= kinds.slice(index + 1).some(({ room }) => room === kind.room);
      followers.push(...(kinds[index + 1]?.options ?? []));
    }
  }
  const spans = kind.options.map((option) => spansOf(option, isRoom));
  const worths = [0, 1].map((part) =>
    Math.min(...spans.map((own) => (own[part]?.[1] ?? 0) - (own[part]?.[0] ?? 0))),
  );

  const pieces: Piece[] = [];
  for (const [index, option] of kind.options.entries()) {
    const { duration, cleanup, member, slots } = option;
    const mayRunOn = isRoom
      ? staysInRoom
      : duration % SLOT === 0 && followers.some((next) => next.member === member);
    const held = mayRunOn ? slots : slotsIn(duration + cleanup);
    const [first, last] = [floor + before, slotsIn(lastMinute) - after - slots];
    for (const [part, [offset, end]] of (spans[index] ?? []).entries()) {
      const worth = worths[part] as number;
      const stride = (end === slots ? held : end) - offset;
      if (worth > 0) pieces.push({ option, offset, length: end - offset, stride, worth, first, last });
    }
  }
  return pieces;
}

/** Packs a lane as if each piece could be had any number of times, which can only overstate what fits. */
function pack(board: Board, pieces: readonly Piece[], floor: number): number[] {
  const width = Math.max(0, slotsIn(board.problem.lastMinute) - floor) + 1;
  const fits: number[] = new Array(width).fill(0);
  const cleaned: number[] = new Array(width).fill(0);
  let [most, mostCleaned] = [0, 0];
  for (let at = 0; at < width; at++) {
    most = fits[at] = Math.max(most, fits[at] as number);
    mostCleaned = Math.max(mostCleaned, cleaned[at] as number);
    for (const { option, offset, length, stride, worth, first, last } of pieces) {
      const slot = floor + at - offset;
      if (slot < first || slot > last || !board.couldStart(option, slot)) continue;
      fits[at + length] = Math.max(fits[at + length] as number, mostCleaned + worth);
      if (at + stride < width)
        cleaned[at + stride] = Math.max(cleaned[at + stride] as number, mostCleaned + worth);
    }
  }
  board.effort.spent += width * (1 + pieces.length / 2);
  return fits;
}

/** Each service alone, all of them, and those that only the members of some one service do. */
function teamsOf({ kinds }: Problem): Kind[][] {
  const isWithin = (inner: Kind, outer: Kind): boolean =>
    inner.options.every(({ member }) => outer.options.some((option) => option.member === member));
  const teams = [kinds, ...kinds.map((outer) => kinds.filter((inner) => isWithin(inner, outer)))];
  const distinct = new Map<string, Kind[]>();
  for (const team of [...teams, ...kinds.map((kind) => [kind])])
    distinct.set(team.map(({ id }) => id).join(), team);
  return [...distinct.values()].slice(0, MOST_TEAMS);
}

function groupOf(board: Board, kinds: Kind[], piecesByKind: Piece[][], floor: number, room: number): Group {
  const { guests, day } = board.problem;
  const needs = guests.map((own) => {
    const sums = [0];
    for (const kind of own) {
      const pieces = kinds.includes(kind) ? (piecesByKind[kind.id] as Piece[]) : [];
      let sum = sums.at(-1) as number;
      for (const { option, worth } of pieces) if (option === kind.options[0]) sum += worth;
      sums.push(sum);
    }
    return sums;
  });
  const pieces = kinds.flatMap(({ id }) => piecesByKind[id] as Piece[]);
  if (room >= 0) return { needs, room, lanes: [{ member: -1, fits: pack(board, pieces, floor) }] };
  const lanes: Group['lanes'] = [];
  for (const member of day.members.keys()) {
    const own = pieces.filter(({ option }) => option.member === member);
    if (own.length > 0) lanes.push({ member, fits: pack(board, own, floor) });
  }
  return { needs, room, lanes };
}

/** Whether what is not on the board yet could fit between the floor and a slot. Nothing on it ends before that slot. */
export type MayFit = (slot: number) => boolean;

export function capacityOf(board: Board, floor: number): MayFit {
  const { problem, chains, effort } = board;
  const { kinds, guests, day } = problem;
  const ofMembers = kinds.map((kind) => piecesOf(problem, kind, floor, false));
  const ofRooms = kinds.map((kind) => (kind.room < 0 ? [] : piecesOf(problem, kind, floor, true)));
  const groups = teamsOf(problem).map((team) => groupOf(board, team, ofMembers, floor, -1));
  for (const room of day.rooms.keys()) {
    const inside = kinds.filter((kind) => kind.room === room);
    if (inside.length > 0) groups.push(groupOf(board, inside, ofRooms, floor, room));
  }
  effort.spent += problem.options.length * 30;
  const freeUntil: number[] = day.members.map(() => 0);

  function roomLeft({ room, lanes }: Group, slot: number): number {
    const fits = lanes[0]?.fits as number[];
    let left = (day.rooms[room]?.count ?? 0) * (fits[slot - floor] as number);
    for (const guest of chains.keys()) {
      const top = board.topOf(guest);
      if (top?.option.room === room && top.start < slot * SLOT)
        left -= (fits[slot - floor] as number) - (fits[top.start / SLOT - floor] as number);
    }
    return left;
  }

  // Plain loops, because this runs at every step of the search.
  return (slot) => {
    if (slot < floor) return false;
    freeUntil.fill(slot - floor);
    for (let guest = 0; guest < guests.length; guest++) {
      const top = board.topOf(guest);
      if (top && top.start < slot * SLOT && top.option.gapStart === top.option.gapEnd)
        freeUntil[top.option.member] = top.start / SLOT - floor;
    }
    for (const group of groups) {
      let short = 0;
      for (let guest = 0; guest < guests.length; guest++) {
        const needs = group.needs[guest] as number[];
        short += needs[needs.length - 1 - (chains[guest] as Taken[]).length] as number;
      }
      if (group.room >= 0) short -= roomLeft(group, slot);
      else for (const { member, fits } of group.lanes) short -= fits[freeUntil[member] as number] as number;
      effort.spent += (guests.length + group.lanes.length) / 2;
      if (short > 0) return false;
    }
    return true;
  };
}
