import type { PersonalData } from '../../platform/personal-data';

export const productsData: PersonalData = { tables: ['products', 'stock_entries'] };
