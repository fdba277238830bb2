import { dayOf, formatBirthday, isDayOfYear } from '@nikhaar/contract';
import { invalid } from '../../platform/http/refusals';
import type { ClientRow } from '../salon';

type Dates = Pick<ClientRow, 'birthday' | 'birth_year' | 'visited_before_on'>;

const NONE: Dates = { birthday: null, birth_year: null, visited_before_on: null };

/** A client's dates after a change to some of them. Clearing the birthday clears its year. */
export function checkedDates(changes: Partial<Dates>, now: number, before: Dates = NONE): Dates {
  const { birthday = before.birthday, visited_before_on = before.visited_before_on } = changes;
  const { birth_year = birthday ? before.birth_year : null } = changes;
  const today = dayOf(now);

  if (birth_year !== null) {
    if (!birthday) throw invalid('birthday', 'Choose the day and month of the birthday too');
    if (!isDayOfYear(birthday, birth_year)) throw invalid('birth_year', `${birth_year} had no 29 February`);
    if (`${birth_year}-${birthday}` > today)
      throw invalid('birth_year', 'The date of birth is in the future');
  }
  if (visited_before_on && visited_before_on > today) {
    throw invalid('visited_before_on', 'The last visit is in the future');
  }
  return { birthday, birth_year, visited_before_on };
}

/** The kept record's birthday, with its gaps filled from the duplicate's, and the later of their last visits. */
export function mergedDates(kept: Dates, duplicate: Dates): Dates {
  const birthday = kept.birthday ?? duplicate.birthday;
  const visits = [kept.visited_before_on, duplicate.visited_before_on];
  return {
    birthday,
    birth_year: kept.birth_year ?? (duplicate.birthday === birthday ? duplicate.birth_year : null),
    visited_before_on: visits.filter(Boolean).sort().at(-1) ?? null,
  };
}

/** A line for the notes, if the merged record has no room for the duplicate's birthday. */
export function otherBirthdayNote(merged: Dates, { birthday, birth_year }: Dates): string | null {
  const isKept = birthday === merged.birthday && (birth_year === null || birth_year === merged.birth_year);
  return birthday && !isKept ? `Other birthday: ${formatBirthday(birthday, birth_year)}` : null;
}
