// A party's rules, minute by minute, with a search that tries everything. It shares no code with the planner.
import { createRandom } from '../demo/random';

const minutesOf = (start, end) =>
  Array.from({ length: Math.max(0, end - start) }, (_, index) => start + index);

/** A small salon's day with a small party, in lengths that are often no multiple of a quarter hour. */
export function smallParty(seed, { guests: mostGuests = 3, services: mostServices = 6 } = {}) {
  const random = createRandom(seed * 7919 + 13);
  const some = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const open = { start: random.pick([600, 600, 610]), end: random.pick([750, 780, 800]) };
  const stretch = () => {
    const start = random.between(open.start, open.end);
    return { start, end: start + random.pick([10, 15, 30, 45]) };
  };
  const members = some(random.between(1, 3), (index) => {
    const pause = random.chance(0.25) && stretch();
    const working = pause
      ? [
          { start: open.start, end: pause.start },
          { start: pause.end, end: open.end },
        ]
      : [open];
    return { id: index + 1, working, busy: some(random.pick([0, 0, 0, 1, 2]), stretch) };
  });
  const rooms = some(2, (index) => ({
    id: index + 1,
    count: index + 1,
    busy: some(random.between(0, 2), stretch),
  }));
  const menu = some(random.between(1, 3), () => {
    const usual = random.pick([15, 20, 30, 30, 40, 45, 60]);
    const gap =
      usual >= 40 && random.chance(0.6) ? { start: random.pick([10, 15]), end: random.pick([30, 35]) } : null;
    const able = members.filter(() => random.chance(0.8));
    return {
      cleanup: random.pick([0, 0, 0, 10, 15, 35]),
      roomId: random.pick([null, null, 1, 2]),
      ways: (able.length > 0 ? able : members).map(({ id }) => ({
        memberId: id,
        duration: usual + random.pick([0, 0, 0, 15]),
        price: random.pick([500, 500, 800]),
        gap,
      })),
    };
  });
  let left = mostServices;
  const guests = some(random.between(1, mostGuests), () => {
    const count = Math.min(left, random.pick([1, 1, 2, 2, 3]));
    left -= count;
    return some(count, () => random.pick(menu));
  }).filter((tasks) => tasks.length > 0);
  const day = { open, earliestStart: random.pick([0, 0, 622]), members, rooms };
  return { day, guests, deadline: random.pick([690, 720, 745, 780, 840]) };
}

const endOf = ({ start, way }) => start + way.duration;

/** Each minute of a member or a room that one guest's services take, as `member 1 600`. */
function usesOf(tasks, seats) {
  let runCleanup = 0;
  const uses = seats.flatMap((seat, index) => {
    const { way, start } = seat;
    const { cleanup, roomId } = tasks[index];
    const next = seats[index + 1];
    runCleanup = Math.max(runCleanup, cleanup);
    const runsOn = next?.way.memberId === way.memberId && next.start === endOf(seat);
    const held = minutesOf(start, endOf(seat) + (runsOn ? 0 : runCleanup));
    if (!runsOn) runCleanup = 0;
    const isProcessing = (minute) =>
      way.gap && minute >= start + way.gap.start && minute < start + way.gap.end;
    return [
      ...held.filter((minute) => !isProcessing(minute)).map((minute) => `member ${way.memberId} ${minute}`),
      ...(roomId ? minutesOf(start, endOf(seat) + cleanup).map((minute) => `room ${roomId} ${minute}`) : []),
    ];
  });
  // A guest is in one room of a kind at a time.
  return uses.filter((use, index) => use.startsWith('member') || uses.indexOf(use) === index);
}

function isAllowed({ day, deadline }, seat, before) {
  const { working } = day.members.find(({ id }) => id === seat.way.memberId);
  const wait = before ? seat.start - endOf(before) : 0;
  return (
    seat.start % 15 === 0 &&
    seat.start >= Math.max(day.open.start, day.earliestStart) &&
    endOf(seat) <= Math.min(day.open.end, deadline) &&
    wait >= 0 &&
    wait <= 30 &&
    working.some(({ start, end }) => start <= seat.start && endOf(seat) <= end)
  );
}

/** How many more fit in each minute of each member and room. */
function spaceOf({ members, rooms }) {
  const space = new Map();
  const all = [
    ...members.map((each) => ['member', { ...each, count: 1 }]),
    ...rooms.map((each) => ['room', each]),
  ];
  for (const [what, { id, count, busy }] of all) {
    for (const minute of minutesOf(540, 900))
      space.set(
        `${what} ${id} ${minute}`,
        count - busy.filter(({ start, end }) => start <= minute && minute < end).length,
      );
  }
  return space;
}

/** Takes the minutes while `then` runs, if there is space for them all. */
function using(space, uses, then) {
  let taken = 0;
  for (; taken < uses.length && space.get(uses[taken]) > 0; taken++)
    space.set(uses[taken], space.get(uses[taken]) - 1);
  const result = taken === uses.length && then();
  for (const use of uses.slice(0, taken)) space.set(use, space.get(use) + 1);
  return result;
}

export function keepsEveryRule(party, plan) {
  const isWhole = party.guests.every((tasks, guest) =>
    tasks.every(
      ({ ways }, index) =>
        ways.includes(plan[guest][index].way) && isAllowed(party, plan[guest][index], plan[guest][index - 1]),
    ),
  );
  const uses = party.guests.flatMap((tasks, guest) => usesOf(tasks, plan[guest]));
  return isWhole && using(spaceOf(party.day), uses, () => true);
}

/** The latest start of any plan, and whether the first guest can finish last in a plan with that start. */
export function bruteForce(party) {
  const space = spaceOf(party.day);
  const starts = minutesOf(600, 800).filter((minute) => minute % 15 === 0);
  const choices = party.guests.map((tasks) =>
    tasks
      .reduce(
        (chains, { ways }) =>
          chains.flatMap((seats) =>
            ways
              .flatMap((way) => starts.map((start) => ({ way, start })))
              .filter((seat) => isAllowed(party, seat, seats.at(-1)))
              .map((seat) => [...seats, seat]),
          ),
        [[]],
      )
      .map((seats) => ({ start: seats[0].start, end: endOf(seats.at(-1)), uses: usesOf(tasks, seats) }))
      .filter(({ uses }) => using(space, uses, () => true)),
  );
  const exists = (start, leadLast, guest = 0, latestEnd = Infinity) =>
    guest === choices.length ||
    choices[guest].some(
      (choice) =>
        choice.start >= start &&
        choice.end <= latestEnd &&
        using(space, choice.uses, () =>
          exists(start, leadLast, guest + 1, leadLast && guest === 0 ? choice.end : latestEnd),
        ),
    );
  const start = choices.every((own) => own.length > 0)
    ? starts.findLast((each) => exists(each, false))
    : undefined;
  return start === undefined ? undefined : { start, leadLast: exists(start, true) };
}
