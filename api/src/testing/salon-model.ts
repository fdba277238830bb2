// A second opinion on the scheduler. It shares no code with it, and tries every member and every minute.
import { clockOf, weekOf } from '@nikhaar/contract';
import fc from 'fast-check';

const SERVICE_COUNT = 3;

const quarters = (min, max) => fc.integer({ min, max }).map((count) => count * 15);

/** A stretch of up to `longest` minutes that begins within `span`. */
export function anyStretch(span, longest) {
  return fc
    .tuple(
      fc.integer({ min: span.start / 5, max: span.end / 5 - 1 }),
      fc.integer({ min: 1, max: longest / 5 }),
    )
    .map(([start, length]) => ({ start: start * 5, end: Math.min((start + length) * 5, 1440) }));
}

function anyMember(open) {
  return fc.record({
    shift: fc
      .tuple(quarters(-2, 4), quarters(-2, 4))
      .map(([late, early]) => ({ start: open.start + late, end: Math.min(open.end - early, 1440) })),
    breaks: fc.array(anyStretch(open, 45), { maxLength: 2 }),
    onLeave: fc.integer({ min: 0, max: 7 }).map((roll) => roll === 4),
    does: fc.subarray([...Array(SERVICE_COUNT).keys()], { minLength: 1 }),
  });
}

const anyService = fc.record({
  duration: fc.constantFrom(5, 15, 20, 30, 45, 60),
  cleanup: fc.constantFrom(0, 0, 5, 15, 40),
});

/** A salon that is open the same three to six hours every day, now and then until midnight. */
export const anySalon = fc
  .tuple(quarters(36, 80), quarters(12, 24))
  .map(([start, length]) => ({ start, end: Math.min(start + length, 1440) }))
  .chain((open) =>
    fc.record({
      open: fc.constant(open),
      services: fc.array(anyService, { minLength: SERVICE_COUNT, maxLength: SERVICE_COUNT }),
      members: fc.array(anyMember(open), { minLength: 1, maxLength: 4 }),
    }),
  );

/** The services of a visit, as places in the salon's list. */
export const anyVisit = (maxLength) => fc.array(fc.nat(SERVICE_COUNT - 1), { minLength: 1, maxLength });

/** A week of the given hours, as the API takes it. */
export function weekFor({ start, end }, breaks = []) {
  const pauses = breaks.map((each) => ({ start: clockOf(each.start), end: clockOf(each.end) }));
  return weekOf(() => ({ isOpen: true, open: clockOf(start), close: clockOf(end), breaks: pauses }));
}

const isWithin = (minute) => (stretch) => stretch.start <= minute && minute < stretch.end;

/** Each minute for which a visit holds a member, when `team[n]` does its nth service. */
export function minutesHeld({ services }, visit, team, start) {
  const held = [];
  let clock = start;
  let mess = 0;
  for (const [index, service] of visit.entries()) {
    const member = team[index];
    for (let done = 0; done < services[service].duration; done++)
      held.push({ member, minute: clock++, service });
    mess = Math.max(mess, services[service].cleanup);
    if (team[index + 1] === member) continue;
    for (let done = 0; done < mess; done++) held.push({ member, minute: clock + done });
    mess = 0;
  }
  return held;
}

export const keyOf = ({ member, minute }) => member * 10_000 + minute;

function worksAt(salon, { member, minute, service }) {
  const { shift, breaks, onLeave, does } = salon.members[member];
  return (
    does.includes(service) &&
    !onLeave &&
    [salon.open, shift].every(isWithin(minute)) &&
    !breaks.some(isWithin(minute))
  );
}

/** Every team that could do the visit from each start on the grid. `taken` has the keys of the minutes already held. */
export function possibleTeams(salon, visit, taken, allowed = [...salon.members.keys()]) {
  const teams = visit.reduce(
    (partial) => partial.flatMap((team) => allowed.map((next) => [...team, next])),
    [[]],
  );
  const byStart = new Map();
  for (let start = salon.open.start; start < salon.open.end; start += 30) {
    const able = teams.filter((team) => {
      const held = minutesHeld(salon, visit, team, start);
      return (
        held.every(
          (each) => !taken.has(keyOf(each)) && (each.service === undefined || worksAt(salon, each)),
        ) && new Set(held.map(keyOf)).size === held.length
      );
    });
    if (able.length > 0) byStart.set(start, able);
  }
  return byStart;
}
