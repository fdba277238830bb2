import { GRID_MINUTES, type Range } from '@nikhaar/contract';
import type { CSSProperties } from 'react';
import { overlaps } from '../columns';

/** A quarter of an hour is then 24 px, the least that WCAG allows between targets. */
export const HOUR_PX = 96;
export const MINUTE_PX = HOUR_PX / 60;

/** Anything shorter would be too small to read or tap. */
const SHORTEST_MINUTES = 15;

/** What is left of `range` once the taken parts are cut out, in order. */
export function leftOf(range: Range, taken: readonly Range[]): Range[] {
  return taken.reduce<Range[]>(
    (parts, cut) =>
      parts
        .flatMap((part) =>
          overlaps(part, cut)
            ? [
                { start: part.start, end: cut.start },
                { start: cut.end, end: part.end },
              ]
            : part,
        )
        .filter(({ start, end }) => start < end),
    [range],
  );
}

/** The free time in half hours. A gap after a visit that ends at 11:15 starts at 11:15. */
export function gapsIn(hours: Range, taken: readonly Range[]): Range[] {
  return Array.from(
    { length: (hours.end - hours.start) / GRID_MINUTES },
    (_, index) => hours.start + index * GRID_MINUTES,
  )
    .flatMap((start) => leftOf({ start, end: start + GRID_MINUTES }, taken))
    .filter(({ start, end }) => end - start >= SHORTEST_MINUTES);
}

/** The minutes from `start` to the next thing that is taken, if there is one. */
export function freeFrom(start: number, taken: readonly Range[]): number | undefined {
  const later = taken.filter((range) => range.start >= start);
  return later.length > 0 ? Math.min(...later.map((range) => range.start)) - start : undefined;
}

export interface Lane {
  lane: number;
  lanes: number;
}

/** Sets things that overlap side by side. */
export function inLanes<Item extends Range>(items: readonly Item[]): (Item & Lane)[] {
  const placed: (Item & Lane)[] = [];
  let group: Lane[] = [];
  let laneEnds: number[] = [];

  for (const item of [...items].sort((a, b) => a.start - b.start)) {
    if (laneEnds.every((end) => end <= item.start)) [group, laneEnds] = [[], []];
    const free = laneEnds.findIndex((end) => end <= item.start);
    const entry = { ...item, lane: free < 0 ? laneEnds.length : free, lanes: 0 };
    laneEnds[entry.lane] = Math.max(item.end, item.start + SHORTEST_MINUTES);
    placed.push(entry);
    group.push(entry);
    for (const each of group) each.lanes = laneEnds.length;
  }
  return placed;
}

/** Where a range lies in a column that shows `hours`. */
export function boxOf(
  range: Range,
  hours: Range,
  { lane, lanes }: Lane = { lane: 0, lanes: 1 },
): CSSProperties {
  const start = Math.max(range.start, hours.start);
  return {
    position: 'absolute',
    top: (start - hours.start) * MINUTE_PX,
    height: (Math.min(range.end, hours.end) - start) * MINUTE_PX,
    left: `${(100 * lane) / lanes}%`,
    width: `${100 / lanes}%`,
  };
}
