import type { PersonalData } from '../../platform/personal-data';

/** A page error is scrubbed before it is stored, and is tied to no account. */
export const releasesData: PersonalData = { tables: ['page_errors'] };
