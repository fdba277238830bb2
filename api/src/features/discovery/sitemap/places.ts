import { type Place, SERVICES_WITH_PAGES, serviceCategoriesFor, slugOf } from '@nikhaar/contract';
import { keyOf } from '../../../platform/db/key';
import { groupBy } from '../../../platform/group-by';
import type { Catalogue } from '../catalogue/catalogue';
import type { Listing } from '../catalogue/listings';

export interface City {
  name: string;
  slug: string;
  listings: Listing[];
}

// The same reading of a service's name as search has, so that a page never promises salons that search omits.
const CATEGORY_KEYS = SERVICES_WITH_PAGES.map((name) => ({
  name,
  keys: serviceCategoriesFor(name).map(keyOf),
}));

/** In alphabetical order, each spelt as its oldest salon has it. */
export function listedCities(catalogue: Catalogue): City[] {
  return catalogue.view('cities', () =>
    [...groupBy(catalogue.listings, ({ city_key }) => city_key)]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, listings]) => {
        const { city: name } = listings[0];
        return { name, slug: slugOf(name), listings };
      }),
  );
}

function describe({ name: city, listings }: City): Place {
  const lowest = new Map<string, number>();
  for (const { menu } of listings) {
    for (const { category_key, price } of menu) {
      if (price < (lowest.get(category_key) ?? Number.POSITIVE_INFINITY)) lowest.set(category_key, price);
    }
  }
  const services = CATEGORY_KEYS.flatMap(({ name, keys }) => {
    const prices = keys.flatMap((key) => lowest.get(key) ?? []);
    return prices.length > 0 ? [{ name, lowest_price: Math.min(...prices) }] : [];
  });
  return { city, services };
}

export function placeOf(catalogue: Catalogue, city: City): Place {
  return catalogue.view(`place ${city.name}`, () => describe(city));
}
