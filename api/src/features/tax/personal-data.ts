import type { PersonalData } from '../../platform/personal-data';

export const taxData: PersonalData = { tables: ['tax_settings', 'tax_prefixes', 'service_rates'] };
