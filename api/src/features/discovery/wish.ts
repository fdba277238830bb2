import { dayOf, fold, type SalonSearch } from '@nikhaar/contract';
import type { Catalogue } from './catalogue/catalogue';
import { isSpaTreatment } from './catalogue/keys';
import { audienceServedBy, type Listing, type Offer } from './catalogue/listings';
import { cityKeyOf, type Filters, filtersByService, serviceFilter } from './filters';
import { filtersOf, isOverruled, repeatsAmong } from './line/line-filters';
import { salonsNamed } from './line/own-name';
import { type Part, partsOf } from './line/parts';
import { readLine } from './line/read-line';
import { Narrowing } from './narrowing';
import { among, hasWanted, isWanted, offering, type Selection } from './selection';

/** What a search asks for, and the salons that have it if free times are left aside. */
export interface Wish {
  filters: Filters;
  /** Every part of the line. */
  parts: readonly Part[];
  /** Those that narrowed the search, those that a filter set by hand won over, and those that matched nothing. */
  used: readonly Part[];
  overruled: readonly Part[];
  leftOut: readonly Part[];
  /** In the order of the sort, where the catalogue keeps one for it, and otherwise the best rated first. */
  salons: readonly Listing[];
  /** Those of them whose whole name is the line. */
  named: readonly Listing[];
  showsService: boolean;
  /** A salon's wanted services, the one to show first. */
  offersOf: (listing: Listing) => Offer[];
  /** What follows that service in the visit, where the line asks for several. */
  offersAfter: (first: Offer, listing: Listing) => Offer[];
}

const SAYS_NOTHING: readonly Part['kind'][] = ['filler', 'and', 'near_me'];

function orderedFor(catalogue: Catalogue, { sort = 'rating', order, city }: Filters): readonly Listing[] {
  const isKept = sort === 'rating' || sort === 'reviews' || sort === 'name';
  const direction = (isKept && order) || (sort === 'name' ? 'asc' : 'desc');
  return catalogue.shelf(cityKeyOf(city)).inOrder(isKept ? sort : 'rating', direction);
}

function withinKinds(
  catalogue: Catalogue,
  salons: readonly Listing[],
  { category, service }: Filters,
): Selection {
  const folded = fold(category ?? '');
  const inCategory = folded ? salons.filter(({ category_text }) => category_text.includes(folded)) : salons;
  if (!service) return { salons: inCategory, tests: [] };
  const filter = serviceFilter(catalogue, service);
  return among({ salons: inCategory, tests: [filter.isOffer] }, filter.salons);
}

function withinReach(selection: Selection, { max_price, audience, typedAudience }: Filters): Selection {
  if (max_price === undefined && !audience && !typedAudience) return selection;
  const isFor = (wanted: string | undefined, served: string): boolean =>
    !wanted || served === wanted || served === 'everyone';
  const isUnisex = typedAudience === 'everyone';
  const within = offering(
    selection,
    (offer) =>
      offer.price <= (max_price ?? offer.price) &&
      isFor(audience, offer.audience) &&
      (isUnisex || isFor(typedAudience, audienceServedBy(offer))),
  );
  const servesBoth = (listing: Listing): boolean =>
    ['women', 'men'].every((each) =>
      listing.menu.some((offer) => isFor(each, audienceServedBy(offer)) && isWanted(within, offer, listing)),
    );
  return isUnisex ? { ...within, salons: within.salons.filter(servesBoth) } : within;
}

/** A step towards a service, which is shown only where the line asks for it or nothing else fits. */
const PRELIMINARIES = ['trial', 'consultation', 'patch'];

/** How badly a service fits a line. Of those that fit equally, the cheapest is shown. */
function misfitOf(
  used: readonly Part[],
  { typedAudience, audience }: Filters,
  asked = partsOf(used, 'service')[0]?.treatment.name,
): (offer: Offer) => number {
  const wanted = typedAudience ?? audience;
  const wantsSpa = partsOf(used, 'place_kind')[0]?.salonKind === 'spa';
  const forms = new Set(partsOf(used, 'word').flatMap((part) => part.forms));
  const hasWord = ({ terms }: Offer): boolean => terms.words.some((word) => forms.has(word));
  return (offer) => {
    const { says, words } = offer.terms;
    const served = audienceServedBy(offer);
    const isForOthers = wanted && wanted !== 'everyone' ? served !== wanted : served === 'children';
    return (
      2 * Number(isForOthers) +
      Number(asked !== undefined && !says.includes(asked)) +
      2 * Number(words.some((word) => PRELIMINARIES.includes(word) && !forms.has(word))) +
      Number(wantsSpa && !isSpaTreatment(offer)) +
      Number(forms.size > 0 && !hasWord(offer))
    );
  };
}

export function wishOf(catalogue: Catalogue, search: SalonSearch, now: number, shortestStart?: number): Wish {
  const line = search.search ?? '';
  const parts = readLine(catalogue, line, dayOf(now), shortestStart);
  const overruled = parts.filter((part) => isOverruled(catalogue, part, search, now));
  const standing = parts.filter((part) => !overruled.includes(part));
  const repeats = repeatsAmong(standing);
  const heeded = standing.filter((part) => !repeats.includes(part));
  const filters = filtersOf(heeded, search, now);

  const start = withinKinds(catalogue, orderedFor(catalogue, filters), filters);
  const narrowing = new Narrowing(catalogue, start);
  for (const part of partsOf(heeded, 'salon')) narrowing.toSalon(part);
  narrowing.toPlaces(partsOf(heeded, 'city'), 'city');
  narrowing.toPlaces(partsOf(heeded, 'area'), 'at');
  narrowing.toServices(
    heeded,
    !filtersByService(filters) && filters.sort !== 'price' && filters.sort !== 'soonest',
  );
  for (const part of partsOf(heeded, 'place_kind')) narrowing.toKind(part);
  narrowing.toWords(partsOf(heeded, 'word'));

  const leftOut = parts.filter((part) => narrowing.leftOut.has(part) || repeats.includes(part));
  const used = heeded.filter((part) => !leftOut.includes(part) && !SAYS_NOTHING.includes(part.kind));
  const isMystery =
    used.length + overruled.length === 0 && (leftOut.length > 0 || parts.length === 0) && line !== '';
  const selection = withinReach(narrowing.selection, filters);
  const needsOffer = filters.service && selection.tests.length > 1;
  const { furtherServices } = narrowing;
  const reach = withinReach({ salons: [], tests: [] }, filters);
  const offersAs = (name: string, listing: Listing): Offer[] =>
    listing.menu.filter((offer) => offer.terms.is.includes(name) && isWanted(reach, offer, listing));
  const hasAll = (listing: Listing): boolean =>
    (!needsOffer || hasWanted(selection, listing)) &&
    furtherServices.every((name) => offersAs(name, listing).length > 0);
  const found = isMystery ? [] : selection.salons.filter(hasAll);

  // However its words were read, a name finds its salon, within the filters that were set by hand.
  const titled = new Set(line ? salonsNamed(catalogue, line) : []);
  const byHand = withinReach(
    { ...start, salons: titled.size > 0 ? start.salons.filter((each) => titled.has(each)) : [] },
    search,
  );
  const onlyNamed = byHand.salons.filter((listing) => !found.includes(listing));

  const misfit = misfitOf(used, filters);
  function offersOf(listing: Listing): Offer[] {
    const within = onlyNamed.includes(listing) ? byHand : selection;
    const offers = listing.menu.filter((offer) => isWanted(within, offer, listing));
    return used.length > 0 ? offers.sort((a, b) => misfit(a) - misfit(b)) : offers;
  }

  function offersAfter(first: Offer, listing: Listing): Offer[] {
    const chosen = [first];
    for (const name of furtherServices) {
      // A combination such as "Haircut + Beard" may hold it already.
      if (chosen.some(({ terms }) => terms.is.includes(name))) continue;
      const misfitAs = misfitOf(used, filters, name);
      chosen.push(
        ...offersAs(name, listing)
          .sort((a, b) => misfitAs(a) - misfitAs(b))
          .slice(0, 1),
      );
    }
    return chosen.slice(1);
  }

  const showsService = narrowing.namesService || filtersByService(filters);
  const salons = onlyNamed.length > 0 ? [...onlyNamed, ...found] : found;
  return {
    filters,
    parts,
    used,
    overruled,
    leftOut,
    salons,
    named: byHand.salons,
    showsService,
    offersOf,
    offersAfter,
  };
}
