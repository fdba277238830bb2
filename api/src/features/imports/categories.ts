import { type Audience, findName, fold, SERVICE_CATEGORIES, type ServiceCategory } from '@nikhaar/contract';

/** The first that fits wins, so that a "Spa Pedicure" is a pedicure and a "Beard Trim" no haircut. */
const CATEGORY_WORDS: [ServiceCategory, RegExp][] = [
  ['Mehndi', /meh[ae]?ndi/],
  ['Makeup', /make[ -]?up/],
  ['Bridal', /bridal|bride/],
  ['Pedicure', /\bpedi/],
  ['Manicure', /\bmani|\bnail/],
  ['Threading', /threading|eyebrow|upper lip/],
  ['Waxing', /\bwax/],
  ['Eyelashes', /\b(eye)?lash/],
  ['Beard', /beard|shav(e|ing)|moustache/],
  ['Hair Coloring', /colou?r|highlight|balayage|root touch/],
  ['Haircut', /hair ?cut|\b(cut|trim)\b/],
  ['Hair Styling', /hair ?(spa|styl|wash|do)|blow[ -]?dry|keratin|smoothening|straightening|rebonding/],
  ['Facial', /facial|clean[ -]?up|\bde?-?tan\b|bleach/],
  ['Massage', /massage|champi/],
  ['Spa', /\bspa\b|body (scrub|polish|wrap)/],
];

const AUDIENCE_WORDS: [Audience, RegExp][] = [
  ['everyone', /\b(everyone|all|unisex|both|any)\b/],
  ['women', /\b(wom[ae]n|ladies|lady|female|her)'?s?\b|^[fw]$/],
  ['men', /\b(m[ae]n|gent|gentlemen|male|him)'?s?\b|^m$/],
  ['children', /\b(child|children|kid)'?s?\b/],
];

export function guessCategory(text: string): ServiceCategory | undefined {
  const folded = fold(text);
  return findName(SERVICE_CATEGORIES, text) ?? CATEGORY_WORDS.find(([, words]) => words.test(folded))?.[0];
}

export function readAudience(text: string): Audience | undefined {
  const folded = fold(text);
  const named = AUDIENCE_WORDS.filter(([, words]) => words.test(folded));
  return named.length > 1 ? 'everyone' : named[0]?.[0];
}

/** What the headings above a service say about it. */
export interface Section {
  heading?: string;
  audience?: Audience;
  /** Set by a heading such as LADIES, which holds through the category headings below it. */
  part?: Audience;
}

export function nextSection({ part }: Section, text: string): Section {
  const heading = text.slice(0, 100).replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N})]+$/gu, '');
  const audience = readAudience(heading);
  if (audience && !guessCategory(heading))
    return { audience, part: audience === 'children' ? part : audience };

  const isTitle =
    heading.length > 40 || /\b(rates?|prices?|menu|tariff|salon|studio|parlou?r)\b/i.test(heading);
  return { heading: isTitle ? undefined : heading, audience: audience ?? part, part };
}

/** One of the marketplace's categories where any fits, since search goes by those, or else the heading itself. */
export function categoryUnder({ heading = '' }: Section, name: string): string {
  const known = findName(SERVICE_CATEGORIES, heading) ?? guessCategory(name) ?? guessCategory(heading);
  return known ?? heading.toLowerCase().replace(/(^|\s)\p{L}/gu, (initial) => initial.toUpperCase());
}
