import { type Place, SERVICES_WITH_PAGES, serviceCategoriesFor, slugOf } from '@nikhaar/contract';
import { keyOf } from '../../../platform/db/key';
import type { Catalogue } from '../catalogue/catalogue';
import type { Listing } from '../catalogue/listings';
import type { Shelf } from '../catalogue/shelf';

export interface City {
  name: string;
  slug: string;
  shelf: Shelf;
}

// The same reading of a service's name as search has, so that a page never promises salons that search omits.
const CATEGORY_KEYS = SERVICES_WITH_PAGES.map((name) => ({
  name,
  keys: serviceCategoriesFor(name).map(keyOf),
}));

/** In alphabetical order, each spelt as its oldest salon has it. */
export function listedCities(catalogue: Catalogue): City[] {
  return catalogue.shelf().view('cities', () =>
    [...catalogue.cities]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, shelf]) => {
        const { city: name } = shelf.listings[0] as Listing;
        return { name, slug: slugOf(name), shelf };
      }),
  );
}

function describe({ name: city, shelf }: City): Place {
  const lowest = new Map<string, number>();
  for (const { menu } of shelf.listings) {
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

export function placeOf(city: City): Place {
  return city.shelf.view('place', () => describe(city));
}
