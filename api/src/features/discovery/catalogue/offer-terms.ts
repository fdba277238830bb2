import { type Audience, findName, SERVICE_CATEGORIES } from '@nikhaar/contract';
import { LRUCache } from 'lru-cache';
import { audienceOf } from '../../../vocabulary/audiences';
import { treatmentsIn } from '../../../vocabulary/services';
import { wordsOf } from '../../../vocabulary/words';

/** What a service's name and category say. */
export interface OfferTerms {
  words: readonly string[];
  /** The treatments that it is. */
  is: readonly string[];
  /** Those, and any that it only mentions, as a "Paraffin Wax Pedicure" does waxing. */
  mentions: readonly string[];
  /** Those that its own name gives. A "De-tan" is filed under facials, but a "Fruit Facial" says that it is one. */
  says: readonly string[];
  /** Owners often say it in the name, and leave the field at "everyone". */
  audience: Audience | undefined;
}

function treatmentsOf(name: string, heading: string): Pick<OfferTerms, 'is' | 'mentions'> {
  const filedUnder = findName(SERVICE_CATEGORIES, heading);
  const named = [...treatmentsIn(name), ...(filedUnder ? [] : treatmentsIn(heading))];
  const mentioned = named.flatMap((each) => [each.name, each.category ?? []].flat());

  const isBeardAmongCuts =
    filedUnder === 'Haircut' && named[0]?.category === 'Beard' && !mentioned.includes('Haircut');
  const category =
    filedUnder && filedUnder !== 'Other' && !isBeardAmongCuts ? filedUnder : named[0]?.category;
  const is = named
    .filter((each, index) => index === 0 || each.name !== each.category || each.name === 'Bridal')
    .map((each) => each.name)
    .concat(category ?? []);
  if (category === 'Massage' && !/head|foot|face/i.test(`${is} ${name}`)) is.push('Body Massage');
  return { is: [...new Set(is)], mentions: [...new Set([...is, ...mentioned])] };
}

/** Menus repeat the same few names. */
const known = new LRUCache<string, OfferTerms>({ max: 20_000 });

export function termsOfOffer(name: string, heading: string): OfferTerms {
  const text = heading === 'other' ? name : `${name}\n${heading}`;
  let terms = known.get(text);
  if (!terms) {
    const { is, mentions } = treatmentsOf(name, heading);
    const audience = audienceOf(name);
    // A "Baby Soft Pedicure" is not for children.
    const isMeant = audience !== 'children' || is.includes('Haircut');
    const says = treatmentsIn(name).map((each) => each.name);
    terms = {
      words: [...new Set(wordsOf(text))],
      is,
      mentions,
      says,
      audience: isMeant ? audience : undefined,
    };
    known.set(text, terms);
  }
  return terms;
}
