import {
  findPartySalons,
  findSalons,
  fold,
  getPlace,
  getSitemap,
  instantAt,
  isoOf,
  listFeaturedSalons,
  listSuggestions,
  minutesOf,
  type PartyService,
  type SalonSearchInput,
  serviceCategoriesFor,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { ServiceRow } from '../../api/src/features/salon/menu/service-row';
import { SalonRow } from '../../api/src/features/salon/salon-row';
import { loadDiaries } from '../../api/src/features/visits/availability/load-diary';
import { noteSalonChange } from '../../api/src/platform/db/edition';
import { transact } from '../../api/src/platform/db/transaction';
import { onlineDay } from '../../api/src/schedule/day-plan';
import { freeTimes } from '../../api/src/schedule/free-times';
import { quoteOf, stepsFor } from '../../api/src/schedule/steps';
import { CITIES } from '../data/names';
import { BIG_CITY, FULL_DAYS, NOW } from '../data/plan';
import { type Ask, askFor } from './http';
import { bigCityIds, dayAt, inTurn, type Measure, type Site, times, touchSalon } from './measure';

const SERVICES = ['Haircut', 'Massage', 'Facial', 'Manicure'];
const WINDOWS = [
  ['10:00', '12:00'],
  ['12:00', '17:00'],
  ['17:00', '21:00'],
] as const;

const PARTIES: PartyService[][][] = [
  [['Bridal Makeup', 'Saree Draping'], ['Party Makeup', 'Hair Styling'], ['Saree Draping'], ['Party Makeup']],
  [['Facial', 'Threading'], ['Women’s Haircut'], ['Facial'], ['Threading', 'Waxing']],
  [['Men’s Haircut', 'Beard'], ['Men’s Haircut', 'Beard'], ['Men’s Haircut'], ['Beard']],
];

function salonsIn(db: Knex, city?: string): Knex.QueryBuilder {
  return db('salons').where(city ? { city } : {});
}

async function countOf(salons: Knex.QueryBuilder): Promise<number> {
  return (await salons.count({ count: '*' }))[0].count;
}

/** Half of the searches are in the largest city, a quarter in another, and a quarter everywhere. */
function cityFor({ random }: Site): string | undefined {
  return random.pick([BIG_CITY, BIG_CITY, random.pick(CITIES), undefined]);
}

function askSearch(query: SalonSearchInput, isTotal: (total: number) => boolean): Ask {
  return askFor(findSalons, { query }, ({ items, total }) => items.length > 0 && isTotal(total));
}

async function askListing({ db, random }: Site, index: number, city: string | undefined): Promise<Ask> {
  const service = index % 3 === 0 ? random.pick(SERVICES.slice(0, 3)) : undefined;
  const salons = salonsIn(db, city);
  if (service)
    salons.whereIn(
      'id',
      db('services').select('salon_id').whereIn('category', serviceCategoriesFor(service)),
    );
  const expected = await countOf(salons);
  const page = random.between(1, Math.min(5, Math.ceil(expected / 50)));
  const sort = random.pick(['rating', 'rating', 'reviews', 'name'] as const);
  return askSearch({ city, service, sort, page }, (total) => total === expected);
}

/** What somebody might type to find one salon: its name, its area, a service, two of those, or a name with a slip. */
async function typedFor(
  { db, random, size }: Site,
  index: number,
  id = random.between(1, size.salons),
): Promise<{ city?: string; search: string }> {
  const salon = (await SalonRow.query(db).findById(id)) as SalonRow;
  const { name: service, category } = random.pick(await ServiceRow.query(db).where('salon_id', salon.id));
  const [word = ''] = fold(salon.name).split(' ');
  const slip = `${word.slice(0, 2)}x${word.slice(3)}`;
  const texts = [
    salon.name,
    `${salon.locality}`,
    service,
    category === 'Other' ? word : category,
    `${service} ${salon.locality}`,
    slip,
  ];
  return { city: random.pick([salon.city, undefined]), search: texts[index % texts.length] as string };
}

/** Searches by service, day and part of the day, each with the count that the database gives. */
async function freeTimeSearches({ db }: Site): Promise<Ask[]> {
  const salons = await SalonRow.query(db).where('city', BIG_CITY);
  const menus = new Map(salons.map(({ id }): [number, ServiceRow[]] => [id, []]));
  for (const service of await ServiceRow.query(db).whereIn('salon_id', [...menus.keys()])) {
    menus.get(service.salon_id)?.push(service);
  }

  const days = await inTurn(FULL_DAYS, async (offset) => {
    const date = dayAt(offset);
    const diaries = await loadDiaries(db, salons, { first: date, last: date });
    return WINDOWS.map(([from, to], index) => {
      // One search in five takes any service.
      const service = [...SERVICES, undefined][(offset + index) % (SERVICES.length + 1)];
      const categories = service && serviceCategoriesFor(service);
      const { length: expected } = diaries.filter((diary) => {
        const plan = onlineDay(diary, date, NOW);
        return menus
          .get(diary.salon.id)
          ?.some(
            (each) =>
              (!categories || categories.some((category) => category === each.category)) &&
              freeTimes(plan, stepsFor([quoteOf(each)], diary.members, {})).some(
                ({ start }) => start >= minutesOf(from) && start < minutesOf(to),
              ),
          );
      });
      return askSearch({ city: BIG_CITY, service, date, from, to }, (total) => total === expected);
    });
  });
  return days.flat();
}

export const SEARCH: Measure[] = [
  {
    name: 'listing',
    title: 'Listing',
    p95Limit: 30,
    growthLimit: 2,
    prepare: async (site) => ({ asks: await inTurn(48, (index) => askListing(site, index, cityFor(site))) }),
  },
  {
    name: 'text',
    title: 'Text search',
    p95Limit: 30,
    growthLimit: 2,
    prepare: async (site) => ({
      asks: await inTurn(120, async (index) =>
        askSearch(await typedFor(site, index), (total) => total < site.size.salons),
      ),
    }),
  },
  {
    name: 'city',
    title: 'Listing and text search in the largest city, each just after a salon elsewhere has changed',
    crowdLimit: 1.5,
    prepare: async (site) => {
      const { db, random, size } = site;
      const ids = bigCityIds(size);
      const before = (): Promise<unknown> => {
        const salonId = random.pick(ids) - 1;
        return transact(db, { salonId }, async (trx) => noteSalonChange(trx));
      };
      const asks = await inTurn(96, async (index) => {
        if (index % 2) return askListing(site, index, BIG_CITY);
        const { search } = await typedFor(site, index / 2, random.pick(ids));
        return askSearch({ city: BIG_CITY, search }, (total) => total <= ids.length);
      });
      return { asks: asks.map((ask) => ({ ...ask, before })) };
    },
  },
  {
    name: 'suggestions',
    title: 'Suggestions',
    p95Limit: 40,
    growthLimit: 2,
    prepare: async (site) => ({
      asks: await inTurn(120, async (index) => {
        const { city, search } = await typedFor(site, index % 2);
        const query = { city, search: search.slice(0, site.random.between(4, 6)) };
        return askFor(listSuggestions, { query }, (found) => found.length > 0);
      }),
    }),
  },
  {
    name: 'free',
    title: 'Search by free time in the largest city',
    p95Limit: 80,
    crowdLimit: 1.5,
    growthLimit: 10,
    prepare: async (site) => {
      const ids = bigCityIds(site.size);
      const before = (): Promise<void> =>
        touchSalon(site, site.random.pick(ids), dayAt(site.random.between(0, FULL_DAYS - 1)));
      return { asks: (await freeTimeSearches(site)).map((ask) => ({ ...ask, before })) };
    },
  },
  {
    name: 'soonest',
    title: 'A service in the largest city, soonest or cheapest first',
    p95Limit: 150,
    growthLimit: 10,
    prepare: async () => ({
      asks: SERVICES.flatMap((service) =>
        (['soonest', 'price'] as const).map((sort) =>
          askSearch({ city: BIG_CITY, service, sort }, (total) => total > 0),
        ),
      ),
    }),
  },
  {
    name: 'party',
    title: "The largest city's first page of salons for a party of four",
    p95Limit: 1000,
    prepare: async () => ({
      asks: times(FULL_DAYS - 1, (offset) => {
        const guests = PARTIES[offset % PARTIES.length]?.map((services) => ({ services })) ?? [];
        const body = { city: BIG_CITY, ready_by: isoOf(instantAt(dayAt(offset + 1), 16 * 60)), guests };
        return askFor(findPartySalons, { body }, ({ offering }) => offering > 0);
      }),
    }),
  },
  {
    name: 'home',
    title: "Featured salons, and a city's services",
    prepare: async () => ({
      asks: times(10, (index) =>
        index % 2
          ? askFor(listFeaturedSalons, undefined, (salons) => salons.length === 6)
          : askFor(
              getPlace,
              { params: { city: CITIES[index - 2] ?? BIG_CITY } },
              ({ services }) => services.length > 0,
            ),
      ),
    }),
  },
  {
    name: 'sitemap',
    title: "The sitemap's data",
    prepare: async ({ size }) => ({
      asks: [askFor(getSitemap, undefined, ({ salon_ids }) => salon_ids.length === size.salons)],
    }),
  },
];
