import { cityNames, fold, SALON_CATEGORIES, salonCategoryOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { keyOf } from '../../../platform/db/key';
import { menuOf, pricesAmong } from '../menu/menu';
import type { ServiceRow } from '../menu/service-row';
import type { SalonRow } from '../salon-row';
import { teamOf } from '../team/members';

/** Menus say both colour and color, and so do those who search them. */
function spellings(text: string): string[] {
  return ['colour', 'color'].map((word) => fold(text).replace(/colou?r/g, word));
}

type Details = Pick<SalonRow, 'name' | 'address' | 'locality' | 'pin_code' | 'city' | 'categories'>;

export function searchColumns(salon: Details, menu: readonly ServiceRow[]): Partial<SalonRow> {
  const offered = new Set(menu.map((service) => salonCategoryOf(service.category)));
  const categories = [
    ...new Set([...salon.categories, ...SALON_CATEGORIES.filter((each) => offered.has(each))]),
  ];
  // Only the first release searches this text, and it may still be running during an upgrade.
  const searchable = [
    salon.name,
    salon.address,
    salon.locality ?? '',
    salon.pin_code ?? '',
    ...cityNames(salon.city),
    ...categories,
    ...menu.flatMap((service) =>
      service.category === 'Other' ? [service.name] : [service.name, service.category],
    ),
  ];

  return {
    name_key: keyOf(salon.name),
    city_key: keyOf(salon.city),
    all_categories: categories,
    category_text: categories.map(fold).join('\n'),
    search_text: [...new Set(searchable.flatMap(spellings))].join('\n'),
    service_count: menu.length,
  };
}

/** Rebuilds the columns that search reads. Call it after any change to a salon's details, menu or team. */
export async function reindexSalon(trx: Knex, salon: SalonRow): Promise<SalonRow> {
  const [menu, team] = [await menuOf(trx, salon.id), await teamOf(trx, salon.id)];
  for (const service of menu) {
    const prices = pricesAmong(team, service);
    const lowest_price = prices.some((price) => price !== service.price) ? Math.min(...prices) : null;
    if (lowest_price !== service.lowest_price) await service.$query(trx).patch({ lowest_price });
  }
  return salon.$query(trx).patchAndFetch(searchColumns(salon, menu));
}
