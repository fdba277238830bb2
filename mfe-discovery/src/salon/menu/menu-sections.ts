import { SERVICE_CATEGORIES, type Service } from '@nikhaar/contract';

// Not translated: the heading is, where it is shown.
const OTHER = 'Other';
const KNOWN: readonly string[] = SERVICE_CATEGORIES.filter((category) => category !== OTHER);

function rankOf(category: string): number {
  if (category === OTHER) return KNOWN.length + 1;
  return KNOWN.includes(category) ? KNOWN.indexOf(category) : KNOWN.length;
}

/** A menu by category: the usual ones in their order, then the salon's own headings, then Other. */
export function menuSections<Item extends Pick<Service, 'category'>>(
  menu: readonly Item[],
): { category: string; services: Item[] }[] {
  return [...new Set(menu.map(({ category }) => category))]
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((category) => ({ category, services: menu.filter((service) => service.category === category) }));
}
