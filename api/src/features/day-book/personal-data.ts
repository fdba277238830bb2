import type { PersonalData } from '../../platform/personal-data';

export const dayBookData: PersonalData = { tables: ['day_closes', 'opening_counts'] };
