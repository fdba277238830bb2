import { dayOf, type ImportedClient } from '@nikhaar/contract';
import { quoted } from '../check-fields';
import type { Settings, Values } from '../import-kind';
import { SWAPPED } from '../when/date-order';
import { readBirthday, readDay } from '../when/dates';
import { given } from './client-table';

export type ClientDates = Pick<ImportedClient, 'birthday' | 'birth_year' | 'visited_before_on'>;

/** Other programs fill an empty date with their day zero. */
const NO_DATE = /^(never|0000-00-00.*|0001-01-01.*|1970-01-01.*|0?[01][-/]0?1[-/](1900|0001))$/i;

/** No client is held back by such a date: one that cannot be read goes into the notes, and `remark` says why. */
export function readClientDates(
  values: Values,
  settings: Settings,
): ClientDates & { notes: string[]; remark: string | null } {
  const dates: ClientDates = { birthday: null, birth_year: null, visited_before_on: null };
  const [notes, causes]: [string[], string[]] = [[], []];
  function note(label: string, text: string, cause: string): void {
    notes.push(`${label}: ${text.replace(` ${SWAPPED}`, '')}`);
    causes.push(`${label} is kept as a note. ${cause}`);
  }

  const [born, seen] = [values.birthday, values.last_visit].map((text = '') =>
    NO_DATE.test(text) ? '' : given(text),
  );
  if (born) {
    const read = readBirthday(born, settings);
    if ('problem' in read) note('Birthday', born, read.problem);
    else Object.assign(dates, { birthday: read.birthday, birth_year: read.year });
  }
  if (seen) {
    const read = readDay(seen, settings);
    if ('problem' in read) note('Last visit', seen, read.problem);
    else if (read.day > dayOf(settings.now)) note('Last visit', seen, `${quoted(seen)} is in the future`);
    else dates.visited_before_on = read.day;
  }
  return { ...dates, notes, remark: causes.join('. ') || null };
}
