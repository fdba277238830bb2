import { type Audience, findName, SERVICE_CATEGORIES, type ServiceCategory } from '@nikhaar/contract';
import { audienceOf } from '../../../vocabulary/audiences';
import { categoryOfService, treatmentsIn } from '../../../vocabulary/services';
import { listedVariants, titleCase } from './variants';

/** What the headings above a service say about it. */
export interface Section {
  heading?: string;
  audience?: Audience;
  /** Set by a heading such as LADIES that has headings of its own below it, through all of which it holds. */
  part?: Audience;
  /** The variants that head columns of prices. */
  variants?: string[];
  /** Whether no service has come since the last heading. */
  isEmpty?: boolean;
}

const TITLE = /\b(rates?|prices?|menu|tariff|salon|studio|parlou?r)\b|रेट|दरपत्रक|सैलून|सलून|पार्लर/i;
/** Treatments that name only a part of the face, which can be threaded, waxed or tinted. */
const BODY_PARTS = ['Eyebrows', 'Upper Lip', 'Lower Lip', 'Side Locks'];

export function isTitle(text: string): boolean {
  return text.length > 40 || TITLE.test(text);
}

export function nextSection(above: Section, text: string): Section {
  const whole = text.slice(0, 100).replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N})]+$/gu, '');
  const { base: heading = whole, variants } = listedVariants(whole) ?? {};
  if (variants && /^(services?)?$/i.test(heading)) return { ...above, variants };

  const category = categoryOfService(heading);
  const audience = audienceOf(heading);
  const next = { variants: variants ?? above.variants, isEmpty: true };
  const isForWhom = audience && !category;
  // Under HAIRCUT, "Men" and "Women" divide the section and do not end it.
  if (isForWhom) {
    const isWithin = above.heading && (above.isEmpty || (above.audience && !above.part));
    const part = audience === 'children' ? above.part : undefined;
    return { ...next, audience, part, heading: isWithin ? above.heading : undefined };
  }

  const held = above.isEmpty && !above.heading ? (above.audience ?? above.part) : above.part;
  const part = category === 'Bridal' && held !== 'women' ? undefined : held;
  return { ...next, heading: isTitle(heading) ? undefined : heading, audience: audience ?? part, part };
}

/** The category that a name has near a heading, which may cover several: "Threading & Waxing". */
export function categoryNear(heading: string, name: string): ServiceCategory | undefined {
  const covered = treatmentsIn(heading).flatMap(({ category }) => category ?? []);
  // Under HAIR, a "Spa" is a hair spa.
  const [named] = treatmentsIn(covered.length > 0 ? name : `${heading.split(' ')[0]} ${name}`);
  const own = findName(SERVICE_CATEGORIES, name) && !named ? categoryOfService(name) : named?.category;
  const isOpen = !own || (BODY_PARTS.includes(named?.name ?? '') && !covered.includes(own));
  return isOpen ? (covered[0] ?? own) : own;
}

/** One of the marketplace's categories where any fits, since search goes by those, or else the heading itself. */
export function categoryUnder({ heading = '' }: Section, name: string): string {
  return findName(SERVICE_CATEGORIES, heading) ?? categoryNear(heading, name) ?? titleCase(heading);
}
