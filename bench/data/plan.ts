import { instantAt } from '@nikhaar/contract';

export interface Size {
  name: string;
  salons: number;
  visits: number;
  reviews: number;
  /** The largest city has every so-manyth salon. */
  bigCityEvery: number;
  customers: number;
}

export const SMALL: Size = {
  name: 'small',
  salons: 1000,
  visits: 100_000,
  reviews: 5000,
  bigCityEvery: 5,
  customers: 10_000,
};
export const LARGE: Size = {
  name: 'large',
  salons: 10_000,
  visits: 1_000_000,
  reviews: 200_000,
  bigCityEvery: 5,
  customers: 100_000,
};
/** For search alone. Its largest city is no larger, so any slowing there comes from other cities' salons. */
export const HUGE: Size = { ...LARGE, name: 'huge', salons: 100_000, visits: 500_000, bigCityEvery: 50 };

/** The server's clock is set to this morning, so the data never goes stale and no figure depends on the hour. */
export const TODAY = '2030-01-07';
export const NOW = instantAt(TODAY, 9 * 60);

export const BIG_CITY = 'Mumbai';
export const FULL_DAYS = 7;
export const FULLNESS = 0.6;

/** Two years of visits, and two weeks of bookings ahead. */
export const BIG_SALON = { id: 1, members: 12, visits: 50_000, pastDays: 715, daysAhead: 15 };

/** Salons whose members each have this many visits in the next 30 days. */
export const BUSY = { ids: [2, 3, 4, 6, 7, 8, 9, 11, 12, 13], members: 5, visitsEach: 200, days: 30 };

/** A salon's owner has the salon's id, and the customers follow. The first of them have no visits yet. */
export const NEW_CUSTOMERS = 40;
export const PASSWORD = 'nikhaar-bench';

export function usernameOf(userId: number): string {
  return `user${userId}`;
}
