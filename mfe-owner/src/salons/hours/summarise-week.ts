import { type DayHours, type Shift, WEEKDAYS, type Week, type Weekday } from '@nikhaar/contract';
import { formatHours } from '@nikhaar/shared-ui';

export function weekdayName(weekday: Weekday): string {
  return weekday.charAt(0).toUpperCase() + weekday.slice(1);
}

function describeShift({ breaks, ...hours }: Shift): string {
  const pauses = breaks.map(({ start, end }): DayHours => ({ isOpen: true, open: start, close: end }));
  return [formatHours(hours), ...pauses.map((pause) => `Break: ${formatHours(pause)}`)].join('\n');
}

/** One entry for each different working day: `Mon, Wed-Sat: 10:00 AM - 8:00 PM`, then a line per break. */
export function summariseWeek(week: Week<Shift>): string[] {
  const short = (weekday: Weekday): string => weekdayName(weekday).slice(0, 3);
  const shifts = WEEKDAYS.map((weekday) => week[weekday].isOpen && describeShift(week[weekday]));

  return [...new Set(shifts)].filter(Boolean).map((shift) => {
    const days = WEEKDAYS.map((weekday, index) => {
      if (shifts[index] !== shift) return '';
      if (shifts[index - 1] !== shift) return `, ${short(weekday)}`;
      return shifts[index + 1] === shift ? '' : `-${short(weekday)}`;
    });
    return `${days.join('').slice(2)}: ${shift}`;
  });
}
