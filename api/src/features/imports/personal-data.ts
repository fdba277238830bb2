import type { PersonalData } from '../../platform/personal-data';

/** A mark holds hashes and an amount, and leads to no account. */
export const importsData: PersonalData = { tables: ['import_marks'] };
