import type { PersonalData } from '../../platform/personal-data';

/** An action holds ids and no names, so erasing an account takes its name out of the record too. */
export const adminData: PersonalData = { tables: ['admin_actions'] };
