import { SERVICE_CATEGORIES, type Service } from '@nikhaar/contract';

/** The known categories in menu order, then the salon's own, then Other. */
export function categoriesFor(menu: readonly Service[]): string[] {
  const named = new Set<string>([...SERVICE_CATEGORIES, ...menu.map((service) => service.category)]);
  named.delete('Other');
  return [...named, 'Other'];
}

export function byCategory(menu: readonly Service[]): { category: string; services: Service[] }[] {
  return categoriesFor(menu)
    .map((category) => ({ category, services: menu.filter((service) => service.category === category) }))
    .filter(({ services }) => services.length > 0);
}
