import { findName, fold, SERVICE_CATEGORIES } from '@nikhaar/contract';
import { audienceOf } from '../../../vocabulary/audiences';
import { categoryOfService, treatmentsIn } from '../../../vocabulary/services';
import type { Entry, Values } from '../import-kind';
import { amountsIn } from './find-amounts';
import { categoryUnder, isTitle, nextSection, type Section } from './sections';
import { audienceIn, isBodyPart, isVariant, listedVariants, titleCase, variantOf } from './variants';

const LONGEST_NAME = 200;

export function looksLikeHeading(text: string): boolean {
  const isMarked = /^[^\p{Ll}\p{Lo}]+$|:-?$|\b(services|treatments|care|section|packages)$/u.test(text);
  return isMarked || /\b(services|care)\b/i.test(text) || findName(SERVICE_CATEGORIES, text) !== undefined;
}

/** Whether a line without a price, which stands above a heading, is a title or a larger heading. */
function headsHeading(text: string, below: string, isAtTop: boolean): boolean {
  const category = categoryOfService(text);
  if (isTitle(text) || listedVariants(below)) return true;
  if (!category) return isAtTop || looksLikeHeading(text) || audienceOf(text) !== undefined;
  const isDivided = (categoryOfService(below) ?? category) === category;
  return (looksLikeHeading(text) && (isDivided || isAtTop)) || isVariant(below);
}

/** A line without a price is a heading directly above priced ones. Any other stays an entry, whose price is missing. */
function findHeadings(entries: Entry[], mayHead: (entry: Entry) => boolean): Set<Entry> {
  const headings = new Set<Entry>();
  const firstService = entries.findIndex((entry) => !mayHead(entry));
  const nameOf = ({ values }: Entry): string => values.name?.slice(0, LONGEST_NAME) ?? '';
  for (const [at, entry] of [...entries.entries()].reverse()) {
    const below = entries[at + 1];
    if (!below || !mayHead(entry)) continue;
    const isAtTop = at < firstService;
    const heads = headings.has(below)
      ? headsHeading(nameOf(entry), nameOf(below), isAtTop)
      : (!mayHead(below) && (Boolean(below.values.price) || looksLikeHeading(nameOf(entry)))) ||
        (at < firstService - 1 && looksLikeHeading(nameOf(entry))) ||
        isTitle(nameOf(entry));
    if (heads) headings.add(entry);
  }
  return headings;
}

/** Pairs "800/1000/1200" with the "S/M/L" of its name or its heading. */
function perVariant(values: Values, section: Section): Values[] {
  const { name = '', price = '' } = values;
  const amounts = price.length < LONGEST_NAME ? amountsIn(price) : [];
  if (amounts.length < 2) return [values];

  const { base = name, variants = section.variants } = listedVariants(name) ?? {};
  if (variants?.length === amounts.length) {
    return variants.map((variant, at) => ({
      ...values,
      ...variantOf(base, variant),
      price: amounts[at] ?? '',
    }));
  }
  // It becomes a from-price, and the other amounts are kept where customers see them.
  const others = price.includes('/') ? `Prices: ${amounts.join(' / ')}` : '';
  return [{ ...values, description: [values.description, others].filter(Boolean).join('\n') }];
}

/** "Neck" under BLEACH is filed as a facial, so only its name can say that it is a bleach. */
function isPartUnder(name: string, heading: string): boolean {
  const [treatment] = isBodyPart(name) ? treatmentsIn(heading) : [];
  return treatment !== undefined && treatment.name !== treatment.category;
}

function inSection(values: Values, section: Section): Values {
  const typed = values.name?.slice(0, LONGEST_NAME) ?? '';
  const heading = values.category || section.heading;
  // "Long hair" names no service without the heading above it.
  const needsHeading = isVariant(typed) || (!values.category && isPartUnder(typed, heading ?? ''));
  const named = heading && needsHeading ? variantOf(titleCase(heading), typed) : undefined;
  return {
    category: values.category ?? categoryUnder(section, typed),
    audience:
      values.audience ?? audienceIn(typed) ?? section.audience ?? audienceIn(values.category ?? '') ?? '',
    ...values,
    ...named,
  };
}

/** "Full arms" under both HONEY WAX and RICA WAX would be two services that nobody could tell apart. */
function tellApart(headingOf: Map<Entry, string>): void {
  const keyOf = ({ values }: Entry): string =>
    `${values.audience} ${fold(values.name?.slice(0, LONGEST_NAME) ?? '')}`;
  const headings = new Map<string, Set<string>>();
  for (const [entry, heading] of headingOf) {
    headings.set(keyOf(entry), (headings.get(keyOf(entry)) ?? new Set<string>()).add(heading));
  }
  for (const [entry, heading] of headingOf) {
    const isShared = (headings.get(keyOf(entry))?.size ?? 0) > 1;
    if (isShared && entry.values.name) entry.values.name += ` (${titleCase(heading)})`;
  }
}

/** Gives each service the category, the audience and, where it needs one, the name of the headings above it. */
export function underHeadings(entries: Entry[], mayHead: (entry: Entry) => boolean): Entry[] {
  const headings = findHeadings(
    entries.filter(({ skip }) => !skip),
    mayHead,
  );
  const headingOf = new Map<Entry, string>();
  let section: Section = {};

  const found = entries.flatMap((entry): Entry[] => {
    if (entry.skip) return [entry];
    if (headings.has(entry)) {
      const text = entry.values.name ?? '';
      section = nextSection(section, text);
      return [{ ...entry, skip: { text, message: 'A heading' } }];
    }
    section.isEmpty = false;
    return perVariant(entry.values, section).map((values) => {
      const service = { ...entry, values: inSection(values, section) };
      if (section.heading) headingOf.set(service, section.heading);
      return service;
    });
  });
  tellApart(headingOf);
  return found;
}
