import {
  countOwnerVisits,
  getDiary,
  getReport,
  instantAt,
  listClients,
  listClientVisits,
  listSalonVisits,
  listStrandedVisits,
} from '@nikhaar/contract';
import { BIG_SALON } from '../data/plan';
import { type Ask, askFor } from './http';
import { cookieOf, dayAt, inTurn, type Measure, type Site, times } from './measure';

const params = { id: BIG_SALON.id };

function asOwner(name: string, title: string, make: (site: Site) => Ask[] | Promise<Ask[]>): Measure {
  async function prepare(site: Site): ReturnType<Measure['prepare']> {
    const cookie = await cookieOf(site, BIG_SALON.id);
    return { asks: (await make(site)).map((ask) => ({ ...ask, cookie })) };
  }
  return { name, title, p95Limit: 100, growthLimit: 2, prepare };
}

function diaries({ random }: Site, days: number): Ask[] {
  return times(20, () => {
    const query = { date: dayAt(random.between(-60, 7)), days };
    return askFor(getDiary, { params, query }, ({ visits }) => visits.length > 30 * days);
  });
}

function lists({ random }: Site): Ask[] {
  const filters = [
    { bucket: 'today' },
    { bucket: 'upcoming' },
    { bucket: 'past' },
    { bucket: 'all' },
    { bucket: 'all', status: 'pending' },
    { bucket: 'past', status: 'completed' },
  ] as const;
  return times(3, () => [
    ...filters.map((filter) =>
      askFor(
        listSalonVisits,
        { params, query: { ...filter, page: random.between(1, 2) } },
        ({ items }) => items.length > 0,
      ),
    ),
    askFor(countOwnerVisits, { query: {} }, ({ all }) => all >= BIG_SALON.visits),
    // A sound diary has none.
    askFor(listStrandedVisits, { params, query: {} }, ({ total }) => total === 0),
  ]).flat();
}

async function clients({ db, random }: Site): Promise<Ask[]> {
  const all = await db('clients')
    .where('salon_id', params.id)
    .whereIn('id', db('appointments').select('client_id').where('salon_id', params.id));
  const isFound = ({ items }: { items: unknown[] }): boolean => items.length > 0;
  return times(10, () => {
    const { id, name, phone } = random.pick(all);
    const queries = [
      { page: random.between(1, 5) },
      { search: name.slice(0, 4) },
      { search: phone.slice(-5) },
    ];
    return [
      ...queries.map((query) => askFor(listClients, { params, query }, isFound)),
      askFor(listClientVisits, { params: { id }, query: {} }, isFound),
    ];
  }).flat();
}

function reports({ db, random }: Site, days: number): Promise<Ask[]> {
  return inTurn(4, async () => {
    const last = -random.between(1, 300);
    const query = { from: dayAt(last - days + 1), to: dayAt(last), salon_id: params.id };
    const [sold] = await db('appointments')
      .where({ salon_id: params.id, status: 'completed' })
      .whereBetween('starts_at', [instantAt(query.from), instantAt(dayAt(last + 1)) - 1])
      .sum({ amount: 'total_price' });
    return askFor(getReport, { query }, ({ takings }) => takings.amount === sold?.amount);
  });
}

export const OWNER: Measure[] = [
  asOwner('diary', "Owner's diary, one day", (site) => diaries(site, 1)),
  {
    ...asOwner('diary-open', 'The same, left open with nothing changed', (site) =>
      diaries(site, 1).map((ask) => ({ ...ask, watched: {} })),
    ),
    cpuLimit: 2,
  },
  asOwner('diary-week', "Owner's diary, one week", (site) => diaries(site, 7)),
  asOwner('lists', "Owner's lists and counts of visits", lists),
  asOwner('clients', "Owner's clients", clients),
  asOwner('report', "Owner's report, 30 days", (site) => reports(site, 30)),
  asOwner('report-year', "Owner's report, 365 days", (site) => reports(site, 365)),
];
