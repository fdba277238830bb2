import { cityNames } from '@nikhaar/contract';
import type { SalonKind } from '../../../vocabulary/line-words';
import { LONGEST_PHRASE, phraseKeyOf } from '../../../vocabulary/phrase-book';
import { treatmentsIn } from '../../../vocabulary/services';
import { wordsOf } from '../../../vocabulary/words';
import { audienceServedBy, type Listing, type Offer } from './listings';

/** What a salon is indexed by. */
interface Keys {
  /** Its whole name, as a phrase's key. */
  title: string[];
  /** The words of its name, of its place and categories, and of its menu. */
  name: string[];
  about: string[];
  menu: string[];
  city: string[];
  locality: string[];
  /** Every phrase in its locality and address. */
  at: string[];
  /** The categories of its services. */
  category: string[];
  /** The treatments on its menu, those in its own name, and those that make up a third of its menu. */
  offers: string[];
  named: string[];
  mostly: string[];
  kind: SalonKind[];
  /** The audiences that it has services especially for. */
  serves: string[];
}
export type Field = keyof Keys;

export const WORD_FIELDS = ['name', 'about', 'menu'] as const;

/** The same for "Ustad & Sons" and "ustad and sons". */
export function titleKeyOf(words: readonly string[]): string {
  return phraseKeyOf(words.filter((word) => word !== 'and'));
}

function phrasesIn(text: string): string[] {
  const words = wordsOf(text);
  return words.flatMap((word, start) =>
    /^\d/.test(word)
      ? []
      : words
          .slice(start, start + LONGEST_PHRASE)
          .map((_, last, phrase) => phraseKeyOf(phrase.slice(0, last + 1))),
  );
}

function shareOf(menu: readonly Offer[], test: (offer: Offer) => boolean): number {
  return menu.filter(test).length / (menu.length || 1);
}

export function isSpaTreatment({ terms: { is } }: Offer): boolean {
  return is.includes('Massage') || (is.includes('Spa') && !is.includes('Hair Spa'));
}

/** An owner's categories cannot tell: a barber's is "Hair", and one facial on the menu implies "Spa". */
function kindsOf({ name, menu }: Listing, offers: readonly string[]): SalonKind[] {
  const isForMen =
    shareOf(menu, (offer) => audienceServedBy(offer) === 'men' || offer.terms.is.includes('Beard')) > 0.3 &&
    !menu.some((offer) => audienceServedBy(offer) === 'women' || offer.terms.is.includes('Waxing'));
  const kinds: SalonKind[] = [];
  if (/barber|बार्बर/i.test(name) || (isForMen && offers.includes('Beard'))) kinds.push('barber');
  if (treatmentsIn(name).some((each) => each.name === 'Spa') || shareOf(menu, isSpaTreatment) >= 0.5)
    kinds.push('spa');
  return kinds;
}

export function keysOf(listing: Listing): Keys {
  const { name, address, city, menu, category_text } = listing;
  const locality = listing.locality ?? '';
  const terms = menu.map((offer) => offer.terms);
  const offers = [...new Set(terms.flatMap(({ is }) => is))];
  return {
    title: [titleKeyOf(wordsOf(name))],
    name: wordsOf(name),
    about: wordsOf([address, locality, listing.pin_code, ...cityNames(city), category_text].join(' ')),
    menu: [...new Set(terms.flatMap(({ words }) => words))],
    city: [phraseKeyOf(wordsOf(city))],
    locality: phrasesIn(locality),
    at: [locality, ...address.split(',')].flatMap(phrasesIn),
    category: menu.map(({ category_key }) => category_key),
    offers,
    named: treatmentsIn(name).map((treatment) => treatment.name),
    mostly: offers.filter((each) => shareOf(menu, (offer) => offer.terms.is.includes(each)) >= 1 / 3),
    kind: kindsOf(listing, offers),
    serves: menu.map(audienceServedBy),
  };
}
