import { addDays, type Day, daysFrom, type Weekday, weekdayOf } from '@nikhaar/contract';

/** Today counts, unless the line says "next". */
export function comingWeekday(wanted: Weekday | 'weekend', today: Day, isNext: boolean): Day {
  const weekdays: Weekday[] = wanted === 'weekend' ? ['saturday', 'sunday'] : [wanted];
  const first = isNext && weekdays.includes(weekdayOf(today)) ? addDays(today, weekdays.length) : today;
  return daysFrom(first, addDays(first, 6)).find((day) => weekdays.includes(weekdayOf(day))) as Day;
}

/** The first day from today with that date, in that month if one is given. */
export function comingDate(date: number, month: number | undefined, today: Day): Day | undefined {
  const ending = [month, date].flatMap((each) =>
    each === undefined ? [] : `-${String(each).padStart(2, '0')}`,
  );
  return daysFrom(today, addDays(today, 365)).find((day) => day.endsWith(ending.join('')));
}
