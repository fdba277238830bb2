import { dayOf, type Visit, type VisitSource } from '@nikhaar/contract';

export const SOURCE_LABELS: Record<VisitSource, string> = {
  online: 'Online',
  walk_in: 'Walk-in',
  phone: 'Phone',
};

export function servicesOf({ items }: Pick<Visit, 'items'>): string {
  return items.map((item) => item.name).join(', ');
}

export function membersOf({ items }: Pick<Visit, 'items'>): string {
  return [...new Set(items.map((item) => item.staff_name))].join(', ');
}

export function isBeforeItsDay(visit: Visit, now: number): boolean {
  return dayOf(now) < dayOf(Date.parse(visit.date));
}
