import { type Audience, findName, SERVICE_CATEGORIES } from '@nikhaar/contract';
import { audienceOf } from '../../vocabulary/audiences';
import { categoryOfService } from '../../vocabulary/services';

/** What the headings above a service say about it. */
export interface Section {
  heading?: string;
  audience?: Audience;
  /** Set by a heading such as LADIES, which holds through the category headings below it. */
  part?: Audience;
}

export function nextSection({ part }: Section, text: string): Section {
  const heading = text.slice(0, 100).replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N})]+$/gu, '');
  const audience = audienceOf(heading);
  if (audience && !categoryOfService(heading))
    return { audience, part: audience === 'children' ? part : audience };

  const isTitle =
    heading.length > 40 || /\b(rates?|prices?|menu|tariff|salon|studio|parlou?r)\b/i.test(heading);
  return { heading: isTitle ? undefined : heading, audience: audience ?? part, part };
}

/** One of the marketplace's categories where any fits, since search goes by those, or else the heading itself. */
export function categoryUnder({ heading = '' }: Section, name: string): string {
  const known =
    findName(SERVICE_CATEGORIES, heading) ?? categoryOfService(name) ?? categoryOfService(heading);
  return known ?? heading.toLowerCase().replace(/(^|\s)\p{L}/gu, (initial) => initial.toUpperCase());
}
