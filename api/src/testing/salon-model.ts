// A second opinion on the scheduler. It shares no code with it, and tries every member and every minute.
import { clockOf, weekOf } from '@nikhaar/contract';
import fc from 'fast-check';

const SERVICE_COUNT = 3;

export const ROOM_COUNTS = [1, 2];

const hasSpaceFor = (processing, duration) => processing && processing.after + processing.minutes < duration;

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
    /** By service: minutes more than the menu's, and rupees more. */
    own: fc.array(
      fc.record({ slower: fc.constantFrom(0, 0, 0, -10, 15), dearer: fc.constantFrom(0, 0, 0, 50) }),
      {
        minLength: SERVICE_COUNT,
        maxLength: SERVICE_COUNT,
      },
    ),
  });
}

const anyService = fc
  .record({
    duration: fc.constantFrom(5, 15, 20, 30, 45, 60),
    cleanup: fc.constantFrom(0, 0, 5, 15, 40),
    processing: fc.constantFrom(null, null, { after: 5, minutes: 20 }, { after: 10, minutes: 30 }),
    /** A place in `ROOM_COUNTS`. */
    room: fc.constantFrom(null, null, 0, 1),
  })
  .map((service) =>
    hasSpaceFor(service.processing, service.duration) ? service : { ...service, processing: null },
  );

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

export const lengthWith = (salon, service, member) =>
  Math.max(5, salon.services[service].duration + salon.members[member].own[service].slower);

export const priceWith = (salon, service, member) =>
  (service + 1) * 100 + salon.members[member].own[service].dearer;

export const totalWith = (salon, visit, team) =>
  visit.reduce((sum, service, index) => sum + priceWith(salon, service, team[index]), 0);

/** Each minute of a visit, when `team[n]` does its nth service. One of processing `isFree`, and one of clean-up has no service. */
function minutesOf(salon, visit, team, start) {
  const minutes = [];
  const inRooms = new Map();
  let clock = start;
  let mess = 0;
  for (const [index, service] of visit.entries()) {
    const member = team[index];
    const { processing, cleanup, room } = salon.services[service];
    const length = lengthWith(salon, service, member);
    for (let done = 0; room !== null && done < length + cleanup; done++)
      inRooms.set(`${room} ${clock + done}`, { room, minute: clock + done });
    for (let done = 0; done < length; done++) {
      const isFree =
        hasSpaceFor(processing, length) &&
        done >= processing.after &&
        done < processing.after + processing.minutes;
      minutes.push({ member, minute: clock++, service, isFree });
    }
    mess = Math.max(mess, cleanup);
    if (team[index + 1] === member) continue;
    for (let done = 0; done < mess; done++) minutes.push({ member, minute: clock + done });
    mess = 0;
  }
  return [...minutes, ...inRooms.values()];
}

export const minutesHeld = (...visit) => minutesOf(...visit).filter(({ isFree }) => !isFree);

/** A room's keys are negative. */
export const keyOf = ({ member, room, minute }) =>
  room === undefined ? member * 10_000 + minute : -(room + 1) * 10_000 - minute;

const spaceAt = (key) => (key < 0 ? ROOM_COUNTS[Math.floor(-key / 10_000) - 1] : 1);

export function countsOf(keys) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** The minutes at which a member or a kind of room has more than it can take. */
export const overfull = (keys) => [...countsOf(keys)].filter(([key, count]) => count > spaceAt(key));

function worksAt(salon, { member, minute, service }) {
  const { shift, breaks, onLeave, does } = salon.members[member];
  return (
    does.includes(service) &&
    !onLeave &&
    [salon.open, shift].every(isWithin(minute)) &&
    !breaks.some(isWithin(minute))
  );
}

/** Every team that could do the visit from each start on the grid. `taken` has a key for each minute that is already held. */
export function possibleTeams(salon, visit, taken, allowed = [...salon.members.keys()]) {
  const teams = visit.reduce(
    (partial) => partial.flatMap((team) => allowed.map((next) => [...team, next])),
    [[]],
  );
  const counts = countsOf(taken);
  const isOpen = (key) => (counts.get(key) ?? 0) < spaceAt(key);
  const byStart = new Map();
  for (let start = salon.open.start; start < salon.open.end; start += 30) {
    const able = teams.filter((team) => {
      const minutes = minutesOf(salon, visit, team, start);
      const fits = (each) =>
        (each.isFree || isOpen(keyOf(each))) && (each.service === undefined || worksAt(salon, each));
      return minutes.every(fits) && new Set(minutes.map(keyOf)).size === minutes.length;
    });
    if (able.length > 0) byStart.set(start, able);
  }
  return byStart;
}

/** A member's own prices, as the API takes them. */
export const pricesOf = (salon, member, idOf) =>
  salon.services.map((_, service) => ({
    service_id: idOf(service),
    price: salon.members[member].own[service].dearer ? priceWith(salon, service, member) : null,
    duration: salon.members[member].own[service].slower ? lengthWith(salon, service, member) : null,
  }));
