import { DAY_MINUTES, instantAt } from '@nikhaar/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  anySalon,
  anyStretch,
  anyVisit,
  keyOf,
  minutesHeld,
  possibleTeams,
  weekFor,
} from '../testing/salon-model';
import { salonDay } from './day-plan';
import { freeTimes } from './free-times';
import { stepsFor } from './steps';

const DAY = '2030-01-09';

const anyQuestion = anySalon.chain((salon) =>
  fc.record({
    salon: fc.constant(salon),
    holds: fc.array(fc.tuple(fc.nat(salon.members.length - 1), anyStretch(salon.open, 60)), { maxLength: 5 }),
    visit: anyVisit(4),
  }),
);

function askScheduler({ salon, holds, visit }) {
  const span = (staff_id, { start, end }) => ({
    staff_id,
    starts_at: instantAt(DAY, start),
    ends_at: instantAt(DAY, end),
  });
  const members = salon.members.map(({ shift, breaks, does }, id) => ({
    id,
    hours: weekFor(shift, breaks),
    service_ids: does,
  }));
  const diary = {
    salon: { business_hours: weekFor(salon.open) },
    exceptions: [],
    members,
    timeOff: salon.members.flatMap(({ onLeave }, id) =>
      onLeave ? [span(id, { start: 0, end: DAY_MINUTES })] : [],
    ),
    holds: holds.map(([id, stretch]) => span(id, stretch)),
  };
  const quotes = visit.map((service_id) => {
    const { duration, cleanup } = salon.services[service_id];
    return { service_id, duration, cleanup_minutes: cleanup };
  });
  return freeTimes(salonDay(diary, DAY), stepsFor(quotes, members, {}));
}

function keysOf(member, start, end) {
  return Array.from({ length: end - start }, (_, offset) => keyOf({ member, minute: start + offset }));
}

test('the free times are those found by trying every member at every minute, and one member does all where one can', () => {
  const seen = { whole: 0, split: 0 };
  const agreesWithModel = fc.property(anyQuestion, (question) => {
    const { salon, holds, visit } = question;
    const taken = new Set(holds.flatMap(([member, { start, end }]) => keysOf(member, start, end)));
    const possible = possibleTeams(salon, visit, taken);
    const offered = askScheduler(question);
    expect(offered.map(({ start }) => start)).toEqual([...possible.keys()]);

    for (const { start, placements } of offered) {
      const team = placements.map(({ memberId }) => memberId);
      const isOne = (members) => new Set(members).size === 1;
      expect(possible.get(start).map(String)).toContain(String(team));
      expect(isOne(team)).toBe(possible.get(start).some(isOne));
      expect(placements.flatMap((each) => keysOf(each.memberId, each.start, each.heldUntil)).join()).toBe(
        minutesHeld(salon, visit, team, start).map(keyOf).join(),
      );
      if (visit.length > 1) seen[isOne(team) ? 'whole' : 'split']++;
    }
  });
  fc.assert(agreesWithModel, { seed: 1, numRuns: 1000 });
  expect(Math.min(seen.whole, seen.split)).toBeGreaterThan(200);
});

const ALL_DAY = { start: 600, end: 1200 };
const planFor = (members) => ({ open: ALL_DAY, earliestStart: 0, members });
const freeMember = (id) => ({ id, working: [ALL_DAY], busy: [] });

test('the only member for a later service is not used up on an earlier one', () => {
  const steps = [
    { duration: 30, cleanup: 45, memberIds: [1, 2] },
    { duration: 30, cleanup: 0, memberIds: [3] },
    { duration: 30, cleanup: 0, memberIds: [1] },
  ];
  const [first] = freeTimes(planFor([1, 2, 3].map(freeMember)), steps);
  expect(first.placements.map(({ memberId }) => memberId)).toEqual([2, 3, 1]);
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
  const steps = [ids, ids, ids, ids, ids, []].map((memberIds) => ({ duration: 30, cleanup: 0, memberIds }));

  expect(freeTimes(planFor(ids.map(watched)), steps)).toEqual([]);
  expect(looks).toBeLessThan(1000);
});
