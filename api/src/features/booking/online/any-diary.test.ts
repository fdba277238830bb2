import { clockOf, instantAt, isoOf, minuteOfDay } from '@nikhaar/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openModelSalon } from '../../../testing/open-model-salon';
import {
  anySalon,
  anyVisit,
  keyOf,
  minutesHeld,
  overfull,
  possibleTeams,
  priceWith,
  totalWith,
} from '../../../testing/salon-model';
import { useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const dateAt = (minute) => isoOf(instantAt(WEDNESDAY, minute));

const anyAction = fc.record({
  kind: fc.constantFrom('book', 'book', 'book', 'move', 'move', 'cancelled', 'completed'),
  visit: anyVisit(3),
  wish: fc.option(fc.nat(3), { freq: 2 }),
  /** Chooses the visit to change, and the time to ask for. */
  dice: fc.tuple(fc.nat(999), fc.nat(999)),
});

/** Plays actions through the API, and holds every answer against the model. */
async function play(model, seen) {
  const salon = await openModelSalon(api, model);
  const visits = [];
  const heldBy = ({ visit, team, start }) => minutesHeld(model, visit, team, start).map(keyOf);
  const taken = (except) =>
    visits.filter((each) => each !== except && each.status !== 'cancelled').flatMap(heldBy);
  const grid = Array.from(
    { length: Math.ceil((model.open.end - model.open.start) / 30) },
    (_, n) => model.open.start + n * 30,
  );

  /** Books, or moves a visit that has an id. */
  async function place(wanted, chooseStart) {
    const { id, visit, wish, customer } = wanted;
    const staff_id = salon.memberIds[wish];
    const possible = possibleTeams(model, visit, taken(wanted), staff_id && [wish]);
    // A move keeps its prices, and so cannot lead to a dearer member.
    for (const [start, teams] of id ? possible : []) {
      const affordable = teams.filter((team) =>
        team.every((member, at) => priceWith(model, visit[at], member) <= wanted.prices[at]),
      );
      if (affordable.length > 0) possible.set(start, affordable);
      else possible.delete(start);
    }
    const service_ids = salon.serviceIdsOf(visit);
    const query = id ? { appointment_id: id } : { service_id: service_ids, staff_id: staff_id ?? '' };
    expect(await salon.times(query, customer)).toEqual([...possible.keys()].map(clockOf));

    const start = chooseStart([...possible.keys()]);
    const date = dateAt(start);
    const { status, body } = await (id
      ? customer.put(`/api/appointments/${id}`, { date })
      : customer.post('/api/appointments', { salon_id: salon.id, service_ids, staff_id, date }));
    const isAllowed = possible.has(start) && wanted.status === 'pending';
    expect(status).toBe(isAllowed ? (id ? 200 : 201) : 409);
    seen[isAllowed ? (id ? 'moved' : 'booked') : 'refused']++;
    if (!isAllowed) return;

    const team = body.items.map((item) => salon.memberIds.indexOf(item.staff_id));
    expect(possible.get(start)).toContainEqual(team);
    const cheapest = Math.min(...possible.get(start).map((each) => totalWith(model, visit, each)));
    wanted.prices ??= team.map((member, at) => priceWith(model, visit[at], member));
    expect(body.items.map(({ price }) => price)).toEqual(wanted.prices);
    if (!id) expect(body.total_price).toBe(cheapest);
    Object.assign(wanted, { id: body.id, start: minuteOfDay(Date.parse(body.date)), team });
    if (!id) visits.push(wanted);
  }

  async function settle(visit, status) {
    const answer = await salon.owner.put(`/api/appointments/${visit.id}/status`, { status });
    expect(answer.status).toBe(['pending', status].includes(visit.status) ? 200 : 409);
    if (answer.status === 200) visit.status = status;
  }

  const request = async (visit, wish) => ({
    visit,
    wish,
    status: 'pending',
    customer: await api.signIn('customer'),
  });

  return {
    async act({ kind, visit, wish, dice: [which, when] }) {
      const chooseStart = (offered) =>
        (when % 3 && offered[when % offered.length]) || grid[when % grid.length];
      const existing = visits[which % visits.length];
      if (kind === 'book' || !existing) await place(await request(visit, wish), chooseStart);
      else if (kind === 'move') await place(existing, chooseStart);
      else await settle(existing, kind);
    },

    /** Asks for every time on the grid, and some off it, giving back each one that it gets. */
    async tryEveryTime(visit) {
      for (const start of [grid[0] - 30, grid[0] + 15, ...grid, model.open.end]) {
        if (start >= 1440) continue;
        const wanted = await request(visit, null);
        await place(wanted, () => start);
        if (wanted.id) await settle(wanted, 'cancelled');
      }
    },

    /** Reads the diary afresh, so that this does not rest on the answers above. */
    async minutesStored() {
      const stored = await ok(salon.owner.get(`/api/appointments/salon/${salon.id}?per_page=100`));
      return stored
        .filter(({ status }) => status !== 'cancelled')
        .flatMap(({ date, items }) =>
          heldBy({
            visit: items.map((item) => salon.services.findIndex(({ id }) => id === item.service_id)),
            team: items.map((item) => salon.memberIds.indexOf(item.staff_id)),
            start: minuteOfDay(Date.parse(date)),
          }),
        );
    },
  };
}

test('after any run of bookings, moves, cancellations and completions, exactly the offered times can be had and no member or room is over its count', async () => {
  const seen = { booked: 0, moved: 0, refused: 0 };
  const actions = fc.array(anyAction, { minLength: 14, maxLength: 14 });
  const holds = fc.asyncProperty(anySalon, actions, anyVisit(2), async (model, script, lastVisit) => {
    const game = await play(model, seen);
    for (const action of script) await game.act(action);
    await game.tryEveryTime(lastVisit);

    expect(overfull(await game.minutesStored())).toEqual([]);
  });
  await fc.assert(holds, { seed: 2, numRuns: 10, endOnFailure: true });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
}, 180_000);
