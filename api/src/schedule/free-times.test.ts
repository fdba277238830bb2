import { DAY_MINUTES, instantAt, MINUTE_MS } from '@nikhaar/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  anySalon,
  anyStretch,
  anyVisit,
  keyOf,
  minutesHeld,
  possibleTeams,
  pricesOf,
  ROOM_COUNTS,
  totalWith,
  weekFor,
} from '../testing/salon-model';
import { salonDay } from './day-plan';
import { freeTimes } from './free-times';
import { holdsOf } from './holds';
import { stepsFor } from './steps';

const DAY = '2030-01-09';

const anyQuestion = anySalon.chain((salon) =>
  fc.record({
    salon: fc.constant(salon),
    holds: fc.array(fc.tuple(fc.nat(salon.members.length - 1), anyStretch(salon.open, 60)), { maxLength: 5 }),
    inRooms: fc.array(fc.tuple(fc.nat(1), anyStretch(salon.open, 90)), { maxLength: 5 }),
    visit: anyVisit(4),
  }),
);

function askScheduler({ salon, holds, inRooms, visit }) {
  const span = (staff_id, { start, end }) => ({
    staff_id,
    starts_at: instantAt(DAY, start),
    ends_at: instantAt(DAY, end),
  });
  const members = salon.members.map(({ shift, breaks, does }, id) => ({
    id,
    hours: weekFor(shift, breaks),
    service_ids: does,
    prices: pricesOf(salon, id, (service) => service),
  }));
  const diary = {
    salon: { business_hours: weekFor(salon.open) },
    exceptions: [],
    members,
    timeOff: salon.members.flatMap(({ onLeave }, id) =>
      onLeave ? [span(id, { start: 0, end: DAY_MINUTES })] : [],
    ),
    rooms: ROOM_COUNTS.map((count, room) => ({ id: room + 1, count })),
    holds: [
      ...holds.map(([id, stretch]) => span(id, stretch)),
      ...inRooms.map(([room, stretch]) => ({ ...span(null, stretch), room_id: room + 1 })),
    ],
  };
  const quotes = visit.map((service_id) => {
    const { duration, cleanup, processing, room } = salon.services[service_id];
    const needs = {
      processing_after: processing?.after,
      processing_minutes: processing?.minutes,
      room_id: room === null ? null : room + 1,
    };
    return { service_id, price: (service_id + 1) * 100, duration, cleanup_minutes: cleanup, ...needs };
  });
  return { quotes, offered: freeTimes(salonDay(diary, DAY), stepsFor(quotes, members, {})) };
}

function keysOf(what, { start, end }) {
  return Array.from({ length: end - start }, (_, offset) => keyOf({ ...what, minute: start + offset }));
}

/** The minutes that the stored holds of these placements would cover. */
function keysHeld(quotes, placements) {
  const works = placements.map(({ way, start, heldUntil }, at) => ({
    ...quotes[at],
    ...{
      staff_id: way.memberId,
      duration: way.duration,
      starts_at: start * MINUTE_MS,
      held_until: heldUntil * MINUTE_MS,
    },
  }));
  return holdsOf(works).flatMap(({ staff_id, room_id, starts_at, ends_at }) =>
    keysOf(room_id ? { room: room_id - 1 } : { member: staff_id }, {
      start: starts_at / MINUTE_MS,
      end: ends_at / MINUTE_MS,
    }),
  );
}

test('the free times are those found by trying every member at every minute, with the cheapest team, and one member where one will do', () => {
  const seen = { whole: 0, split: 0 };
  const agreesWithModel = fc.property(anyQuestion, (question) => {
    const { salon, holds, inRooms, visit } = question;
    const taken = [
      ...holds.flatMap(([member, stretch]) => keysOf({ member }, stretch)),
      ...inRooms.flatMap(([room, stretch]) => keysOf({ room }, stretch)),
    ];
    const possible = possibleTeams(salon, visit, taken);
    const { quotes, offered } = askScheduler(question);
    expect(offered.map(({ start }) => start)).toEqual([...possible.keys()]);

    for (const { start, placements } of offered) {
      const team = placements.map(({ way }) => way.memberId);
      const least = Math.min(...possible.get(start).map((each) => totalWith(salon, visit, each)));
      const cheapest = possible.get(start).filter((each) => totalWith(salon, visit, each) === least);
      const isOne = (members) => new Set(members).size === 1;
      expect(cheapest.map(String)).toContain(String(team));
      expect(isOne(team)).toBe(cheapest.some(isOne));
      expect(keysHeld(quotes, placements).sort().join()).toBe(
        minutesHeld(salon, visit, team, start).map(keyOf).sort().join(),
      );
      if (visit.length > 1) seen[isOne(team) ? 'whole' : 'split']++;
    }
  });
  fc.assert(agreesWithModel, { seed: 1, numRuns: 1000 });
  expect(Math.min(seen.whole, seen.split)).toBeGreaterThan(200);
});

const ALL_DAY = { start: 600, end: 1200 };
const planFor = (members) => ({ open: ALL_DAY, earliestStart: 0, members, rooms: [] });
const stepOf = (ids, cleanup = 0) => ({
  cleanup,
  roomId: null,
  ways: ids.map((memberId) => ({ memberId, duration: 30, price: 100, gap: null })),
});
const freeMember = (id) => ({ id, working: [ALL_DAY], busy: [] });

test('the only member for a later service is not used up on an earlier one', () => {
  const steps = [stepOf([1, 2], 45), stepOf([3]), stepOf([1])];
  const [first] = freeTimes(planFor([1, 2, 3].map(freeMember)), steps);
  expect(first.placements.map(({ way }) => way.memberId)).toEqual([2, 3, 1]);
});

test('a long visit whose last service nobody can do is refused without trying every team', () => {
  const ids = [1, 2, 3, 4, 5, 6, 7, 8];
  let looks = 0;
  const watched = (id) => ({
    id,
    working: [ALL_DAY],
    get busy() {
      looks++;
      return [];
    },
  });
  const steps = [ids, ids, ids, ids, ids, [99]].map((memberIds) => stepOf(memberIds));

  expect(freeTimes(planFor(ids.map(watched)), steps)).toEqual([]);
  expect(looks).toBeLessThan(1000);
});
