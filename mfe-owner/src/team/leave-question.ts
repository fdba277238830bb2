import type { Day, Leave } from '@nikhaar/contract';
import { formatDay } from '@nikhaar/shared-ui';
import type { Question } from '@nikhaar/shared-ui/dashboard';

type Days = Pick<Leave, 'first_day' | 'last_day'>;

const withYear = (day: Day): string => formatDay(day, 'EEE, d MMM yyyy');

/** What to ask before giving leave that looks like a slip. `given` is the member's other leave. */
export function leaveQuestion(
  { first_day, last_day }: Days,
  given: readonly Days[],
  today: Day,
): Question | undefined {
  const confirmLabel = 'Add Leave';
  if (last_day < today) {
    const text = `It ended on ${withYear(last_day)}. Past leave only changes the working time in reports, and is not listed, so you cannot remove it later.`;
    return { title: 'Add leave in the past?', text, confirmLabel };
  }
  if (first_day < today) {
    const text = `It began on ${withYear(first_day)}. The days that have passed will count as leave in reports.`;
    return { title: 'Add leave that has already begun?', text, confirmLabel };
  }
  const other = given.find((leave) => leave.first_day <= last_day && first_day <= leave.last_day);
  if (!other) return undefined;
  const text = `There is already leave from ${withYear(other.first_day)} to ${withYear(other.last_day)}, which will stay.`;
  return { title: 'Add leave on the same days?', text, confirmLabel };
}
