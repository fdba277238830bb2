import { cityNames, fold, SALON_CATEGORIES, salonCategoryOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { keyOf } from '../../db/key';
import type { SalonRow } from '../../db/models/salon';
import { menuOf } from '../services/menu';

/** Menus say both colour and color, and so do those who search them. */
function spellings(text: string): string[] {
  return ['colour', 'color'].map((word) => fold(text).replace(/colou?r/g, word));
}

/** Rebuilds the columns that search reads. Call it after any change to a salon's details or menu. */
export async function reindexSalon(trx: Knex, salon: SalonRow): Promise<SalonRow> {
  const menu = await menuOf(trx, salon.id);
  const offered = new Set(menu.map((service) => salonCategoryOf(service.category)));
  const categories = [
    ...new Set([...salon.categories, ...SALON_CATEGORIES.filter((each) => offered.has(each))]),
  ];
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

  return salon.$query(trx).patchAndFetch({
    name_key: keyOf(salon.name),
    city_key: keyOf(salon.city),
    all_categories: categories,
    category_text: categories.map(fold).join('\n'),
    search_text: [...new Set(searchable.flatMap(spellings))].join('\n'),
    service_count: menu.length,
  });
}
