import type { PersonalData } from '../../platform/personal-data';

/** A feed belongs to a salon or a member, and holds only the hash of its address. */
export const calendarData: PersonalData = { tables: ['calendar_feeds'] };
