// `npm run bench -- party`: the planner alone, on the largest party that it must plan quickly.
import { createRandom } from '../api/src/demo/random';
import type { DayPlan } from '../api/src/schedule/free-times';
import { planParty, WORK_IN_A_MILLISECOND } from '../api/src/schedule/party/plan-party';
import type { Guests } from '../api/src/schedule/party/problem';
import type { Step } from '../api/src/schedule/steps';
import { times } from './api/measure';
import { atMost, type Part, rounded } from './table';

const SALONS = 200;
const OPEN = { start: 9 * 60, end: 20 * 60 };
const DEADLINE = 17 * 60;

/** Ten members with a lunch break and up to two other visits, a kind of room, and 8 guests who each want 3 of 8 services. */
function partyOf(seed: number): { day: DayPlan; guests: Guests } {
  const random = createRandom(seed);
  const members = times(10, (index) => {
    const lunch = 13 * 60 + (index % 4) * 30;
    const busy = times(random.between(0, 2), () => {
      const start = 30 * random.between(18, 38);
      return { start, end: start + 60 };
    });
    return {
      id: index + 1,
      working: [
        { ...OPEN, end: lunch },
        { ...OPEN, start: lunch + 30 },
      ],
      busy,
    };
  });
  const menu = times(8, (index): Step => {
    const duration = random.pick([30, 30, 45, 60, 60, 90]);
    const gap = duration === 90 ? { start: 30, end: 60 } : null;
    const able = random.shuffled(members).slice(0, random.between(3, 7));
    return {
      cleanup: random.pick([0, 0, 10]),
      roomId: index === 0 ? 1 : null,
      ways: able.map(({ id }) => ({ memberId: id, duration, gap, price: random.pick([500, 800]) })),
    };
  });
  const day = { open: OPEN, earliestStart: 0, members, rooms: [{ id: 1, count: 2, busy: [] }] };
  return { day, guests: times(8, () => random.shuffled(menu).slice(0, 3)) };
}

export const run: Part = async () => {
  // The first round warms up, since the process's CPU time includes that of its compiler.
  const runs = times(2 * SALONS, (turn) => {
    const { day, guests } = partyOf((turn % SALONS) + 1);
    const effort = { spent: 0 };
    const before = process.cpuUsage();
    const answer = planParty(day, guests, DEADLINE, effort);
    const { user, system } = process.cpuUsage(before);
    return { ...answer, ...effort, ms: (user + system) / 1000 };
  }).slice(SALONS);
  const sorted = runs.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(SALONS * share) - 1] as number;
  const total = (of: (run: (typeof runs)[number]) => number): number =>
    runs.reduce((sum, each) => sum + of(each), 0);
  return [
    atMost('A party of 8 with 24 services: CPU, median', at(0.5), 100, 'ms'),
    atMost('The same, p95', at(0.95), 100, 'ms'),
    atMost('The same, slowest', at(1), 100, 'ms'),
    { measure: 'Given a plan', figure: `${total(({ plan }) => (plan ? 1 : 0))} of ${SALONS}` },
    { measure: 'Stopped early', figure: `${total(({ stoppedEarly }) => Number(stoppedEarly))} of ${SALONS}` },
    {
      measure: `Units of work in a millisecond, taken as ${WORK_IN_A_MILLISECOND}`,
      figure: rounded(total(({ spent }) => spent) / total(({ ms }) => ms)),
    },
  ];
};
