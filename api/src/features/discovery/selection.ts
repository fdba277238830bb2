import type { Flags } from './catalogue/catalogue';
import type { Listing, Offer } from './catalogue/listings';

export type OfferTest = (offer: Offer, listing: Listing) => boolean;

/** The salons that a search has left so far, and which of their services it wants. */
export interface Selection {
  salons: readonly Listing[];
  /** A wanted service passes them all. */
  tests: readonly OfferTest[];
}

export function isWanted({ tests }: Selection, offer: Offer, listing: Listing): boolean {
  for (const test of tests) if (!test(offer, listing)) return false;
  return true;
}

export function hasWanted(selection: Selection, listing: Listing): boolean {
  return listing.menu.some((offer) => isWanted(selection, offer, listing));
}

export function among(selection: Selection, flags: Flags): Selection {
  return { ...selection, salons: selection.salons.filter(({ id }) => flags[id]) };
}

/** Keeps the salons that have a service that also passes this test, and any that are `excused`. */
export function offering(selection: Selection, test: OfferTest, excused?: Flags): Selection {
  const tests = [...selection.tests, test];
  const narrower = { ...selection, tests };
  return {
    tests,
    salons: selection.salons.filter((listing) => excused?.[listing.id] || hasWanted(narrower, listing)),
  };
}
