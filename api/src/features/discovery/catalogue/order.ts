import { groupBy } from '../../../platform/group-by';
import type { Catalogue } from './catalogue';
import type { Listing } from './listings';

type Compare = (a: Listing, b: Listing) => number;

const ASCENDING = {
  rating: (a, b) => a.rating - b.rating || a.review_count - b.review_count,
  reviews: (a, b) => a.review_count - b.review_count || a.rating - b.rating,
  name: (a, b) => Number(a.name_key > b.name_key) - Number(a.name_key < b.name_key),
} satisfies Record<string, Compare>;

export type Order = keyof typeof ASCENDING;

/** The listed salons of one city, or of all. Of two that tie, the older is first. */
export function inOrder(
  catalogue: Catalogue,
  by: Order,
  direction: 'asc' | 'desc',
  cityKey?: string,
): readonly Listing[] {
  const sign = direction === 'asc' ? 1 : -1;
  const all = catalogue.view(`${by} ${direction}`, () =>
    catalogue.listings.toSorted((a, b) => sign * ASCENDING[by](a, b)),
  );
  if (cityKey === undefined) return all;
  return (
    catalogue
      .view(`${by} ${direction} by city`, () => groupBy(all, ({ city_key }) => city_key))
      .get(cityKey) ?? []
  );
}
