import type { PersonalData } from '../../platform/personal-data';

export const payData: PersonalData = { tables: ['commission_entries', 'paid_months'] };
