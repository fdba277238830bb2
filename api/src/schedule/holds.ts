// A hold is a member or a room, and a range. These functions say which holds a visit needs, and which stand in its way.
import { MINUTE_MS, type Range } from '@nikhaar/contract';
import { overlaps } from './ranges';
import { gapOf, type Quote } from './steps';

/** Between two instants. It names either a member or a room. */
export interface Hold {
  staff_id: number | null;
  room_id: number | null;
  starts_at: number;
  ends_at: number;
}

/** One service of a visit, with its member and its time. */
export interface HeldWork
  extends Pick<
    Quote,
    'duration' | 'cleanup_minutes' | 'processing_after' | 'processing_minutes' | 'room_id'
  > {
  staff_id: number;
  starts_at: number;
  held_until: number;
}

export const rangeOfHold = ({ starts_at, ends_at }: Hold): Range => ({ start: starts_at, end: ends_at });

function memberHolds(work: HeldWork): Hold[] {
  const { staff_id, starts_at, held_until } = work;
  const hold = (from: number, ends_at: number): Hold => ({
    staff_id,
    room_id: null,
    starts_at: from,
    ends_at,
  });
  const gap = gapOf(work, work.duration);
  return gap
    ? [hold(starts_at, starts_at + gap.start * MINUTE_MS), hold(starts_at + gap.end * MINUTE_MS, held_until)]
    : [hold(starts_at, held_until)];
}

/** A client is in one room of a kind at a time, however many of their services need it. */
function roomHolds(works: readonly HeldWork[]): Hold[] {
  const holds: Hold[] = [];
  for (const { room_id, starts_at, duration, cleanup_minutes } of works.toSorted(
    (a, b) => a.starts_at - b.starts_at,
  )) {
    if (!room_id) continue;
    const ends_at = starts_at + (duration + cleanup_minutes) * MINUTE_MS;
    const open = holds.find((hold) => hold.room_id === room_id && hold.ends_at >= starts_at);
    if (open) open.ends_at = Math.max(open.ends_at, ends_at);
    else holds.push({ staff_id: null, room_id, starts_at, ends_at });
  }
  return holds;
}

export function holdsOf(works: readonly HeldWork[]): Hold[] {
  return [...works.flatMap(memberHolds), ...roomHolds(works)];
}

/** Whether fewer than `count` of the ranges meet at every moment from `start` to `end`. */
export function hasSpace(busy: readonly Range[], count: number, start: number, end: number): boolean {
  for (const range of busy) {
    if (range.start >= end || range.end <= start) continue;
    // The most meet where one of them begins.
    const moment = Math.max(start, range.start);
    let meeting = 0;
    for (const other of busy) if (other.start <= moment && moment < other.end) meeting++;
    if (meeting >= count) return false;
  }
  return true;
}

/** Those of `held` that leave no space for one of `wanted`. */
export function standingAgainst<Held extends Hold>(
  wanted: readonly Hold[],
  held: readonly Held[],
  rooms: readonly { id: number; count: number }[],
): Held[] {
  const against = wanted.flatMap((hold) => {
    const rivals = held.filter(
      (other) =>
        other.staff_id === hold.staff_id &&
        other.room_id === hold.room_id &&
        overlaps(rangeOfHold(other), rangeOfHold(hold)),
    );
    const count = rooms.find(({ id }) => id === hold.room_id)?.count ?? 1;
    return hasSpace(rivals.map(rangeOfHold), count, hold.starts_at, hold.ends_at) ? [] : rivals;
  });
  return held.filter((hold) => against.includes(hold));
}
