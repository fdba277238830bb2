import { expect, test } from 'vitest';
import { bruteForce, keepsEveryRule, smallParty } from '../../testing/party-model';
import { Board, firstSlotOf, isLeadLast } from './board';
import { capacityOf } from './capacity';
import { nextDeadline, PLAN_WORK, planParty, recheck } from './plan-party';
import { problemOf } from './problem';
import { sweepOf } from './sweep';

const SEEDS = Array.from({ length: Number(process.env.PARTIES ?? 400) }, (_, index) => index + 1);
const cases = SEEDS.map((seed) => smallParty(seed)).map((party) => ({ ...party, best: bruteForce(party) }));

const plan = ({ day, guests, deadline }, effort = { spent: 0 }) => planParty(day, guests, deadline, effort);
const readyAt = (seats) => seats.at(-1).start + seats.at(-1).way.duration;

test('a small party gets a plan exactly when trying everything finds one, with the same start', () => {
  for (const [index, party] of cases.entries()) {
    const { plan: found, stoppedEarly } = plan(party);
    const outline = found && {
      start: Math.min(...found.map(([first]) => first.start)),
      leadLast: found.every((seats) => readyAt(seats) <= readyAt(found[0])),
    };
    expect({ outline, stoppedEarly }, `seed ${SEEDS[index]}`).toEqual({
      outline: party.best,
      stoppedEarly: false,
    });
    if (found) expect(keepsEveryRule(party, found), `seed ${SEEDS[index]}`).toBe(true);
  }
  // The seeds must go on reaching each kind of answer.
  expect(new Set(cases.map(({ best }) => best?.leadLast))).toEqual(new Set([true, false, undefined]));
});

// The quick search finds most plans first, which would hide a plan that the exact one wrongly rules out.
test('the exact search alone finds the latest start, and nothing later', () => {
  for (const [index, { day, guests, deadline, best }] of cases.entries()) {
    if (!best) continue;
    const sweep = (floor, leadLast) => {
      const board = new Board(problemOf(day, guests, deadline), { spent: 0 });
      const isFound = sweepOf(board, { floor, leadLast }, capacityOf(board, floor))(Infinity) === 'found';
      return isFound && firstSlotOf(board.chains) === floor && (!leadLast || isLeadLast(board.chains));
    };
    const floor = best.start / 15;
    const found = [sweep(floor, false), sweep(floor, true), sweep(floor + 1, false)];
    expect(found, `seed ${SEEDS[index]}`).toEqual([true, best.leadLast, false]);
  }
});

test('where nothing fits, the next deadline is the first that does', () => {
  for (const party of cases.filter(({ best }) => !best).slice(0, 80)) {
    const later = [705, 720, 735, 750, 765, 780, 795, 810].filter((deadline) => deadline > party.deadline);
    const first = later.find((deadline) => bruteForce({ ...party, deadline }));
    const next = nextDeadline(party.day, party.guests, party.deadline, { spent: 0 });
    expect(next).toEqual({ deadline: first, stoppedEarly: false });
  }
});

test('a plan that is sent back is accepted exactly when it keeps every rule', () => {
  const verdicts = new Set();
  for (const party of cases.filter(({ best }) => best)) {
    for (const shift of [0, -45, -15, 5, 15]) {
      const seats = plan(party).plan;
      seats.at(-1)[0].start += shift;
      const shown = seats.map((own) => own.map(({ way, start }) => ({ memberId: way.memberId, start })));
      const isAccepted = recheck(party.day, party.guests, party.deadline, shown) !== undefined;
      expect(isAccepted).toBe(keepsEveryRule(party, seats));
      verdicts.add(`${shift} ${isAccepted}`);
    }
  }
  expect([...verdicts]).toEqual(expect.arrayContaining(['-15 true', '-15 false']));
});

const OPEN = { start: 600, end: 1200 };
const dayOf = (count) => ({
  open: OPEN,
  earliestStart: 0,
  rooms: [],
  members: Array.from({ length: count }, (_, index) => ({ id: index + 1, working: [OPEN], busy: [] })),
});
const task = (duration, prices, cleanup = 0) => ({
  cleanup,
  roomId: null,
  ways: prices.map((price, index) => ({ memberId: index + 1, duration, price, gap: null })),
});

test('the cheapest members do the work, unless a dearer one lets the party start later', () => {
  const haircut = task(60, [800, 500, 600]);
  const prices = (count) =>
    plan({ day: dayOf(3), guests: Array(count).fill([haircut]), deadline: 960 })
      .plan.map(([{ way }]) => way.price)
      .sort();
  expect([1, 2, 3, 4].map(prices)).toEqual([[500], [500, 600], [500, 600, 800], [500, 500, 600, 600]]);
});

test('a party that is too hard to settle still gets a plan, says so, and keeps within the bound', () => {
  const menu = [35, 50, 20, 65, 40, 25, 80].map((duration) => task(duration, Array(5).fill(500), 10));
  menu.push(...[30, 45, 60].map((duration) => task(duration, Array(5).fill(500), 20)));
  const guests = Array.from({ length: 8 }, (_, guest) =>
    [0, 3, 7, 9].map((step) => menu[(guest + step) % 10]),
  );
  const party = { day: dayOf(5), guests, deadline: 1200 };
  const effort = { spent: 0 };
  const answer = plan(party, effort);

  expect(answer).toEqual({ plan: expect.any(Array), stoppedEarly: true });
  expect(effort.spent).toBeLessThan(PLAN_WORK * 1.1);
  expect(plan(party)).toEqual(answer);
});
