import type { Listing } from './listings';

type Compare = (a: Listing, b: Listing) => number;

const ASCENDING = {
  rating: (a, b) => a.rating - b.rating || a.review_count - b.review_count,
  reviews: (a, b) => a.review_count - b.review_count || a.rating - b.rating,
  name: (a, b) => Number(a.name_key > b.name_key) - Number(a.name_key < b.name_key),
  id: (a, b) => a.id - b.id,
} satisfies Record<string, Compare>;

interface Order {
  compare: Compare;
  sorted: Listing[];
}

/** Where a listing is, or belongs. */
function placeIn({ compare, sorted }: Order, listing: Listing): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(sorted[middle] as Listing, listing) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The listed salons of one city, or of all. A change to one moves it in each order, so that none is sorted twice. */
export class Shelf {
  readonly #byId: Order = { compare: ASCENDING.id, sorted: [] };
  readonly #orders = new Map([['id asc', this.#byId]]);
  readonly #views = new Map<string, unknown>();

  /** The oldest first. Like every order, it changes in place: copy it to keep it across an `await`. */
  get listings(): readonly Listing[] {
    return this.#byId.sorted;
  }

  /** Of two that tie, the older is first. */
  inOrder(by: keyof typeof ASCENDING, direction: 'asc' | 'desc'): readonly Listing[] {
    const name = `${by} ${direction}`;
    if (!this.#orders.has(name)) {
      const sign = direction === 'asc' ? 1 : -1;
      const compare: Compare = (a, b) => sign * ASCENDING[by](a, b) || a.id - b.id;
      this.#orders.set(name, { compare, sorted: this.listings.toSorted(compare) });
    }
    return (this.#orders.get(name) as Order).sorted;
  }

  /** Something derived from the listings, kept until one of them changes. Names must come from a fixed set. */
  view<View>(name: string, derive: () => View): View {
    if (!this.#views.has(name)) this.#views.set(name, derive());
    return this.#views.get(name) as View;
  }

  /** Takes a salon as it was on this shelf, and as it now is. Either may be missing. */
  change(before?: Listing, after?: Listing): void {
    for (const order of this.#orders.values()) {
      const { compare, sorted } = order;
      if (before && after && compare(before, after) === 0) sorted[placeIn(order, before)] = after;
      else {
        if (before) sorted.splice(placeIn(order, before), 1);
        if (after) sorted.splice(placeIn(order, after), 0, after);
      }
    }
    this.#views.clear();
  }
}
