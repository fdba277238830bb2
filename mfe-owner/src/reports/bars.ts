import { formatDay } from '@nikhaar/shared-ui';

const MOST_DAILY_BARS = 62;
const STEPS = 4;

export interface Bar {
  /** The first day that the bar covers. */
  date: string;
  name: string;
  /** Its short name on the axis. */
  tick: string;
  amount: number;
}

/** A bar for each day, or for each month once days would be too thin to touch. */
export function barsOf(days: readonly Pick<Bar, 'date' | 'amount'>[]): Bar[] {
  if (days.length <= MOST_DAILY_BARS) {
    return days.map((day) => ({ ...day, name: formatDay(day.date), tick: formatDay(day.date, 'd MMM') }));
  }

  const months = new Map<string, Bar>();
  for (const { date, amount } of days) {
    const sofar = months.get(date.slice(0, 7)) ?? { date, amount: 0 };
    months.set(date.slice(0, 7), {
      date: sofar.date,
      name: `${formatDay(sofar.date, 'd')} - ${formatDay(date, 'd MMM yyyy')}`,
      tick: formatDay(date, 'MMM'),
      amount: sofar.amount + amount,
    });
  }
  return [...months.values()];
}

/** Round amounts from zero up, the last of which is at least `highest`. */
export function axisFor(highest: number): number[] {
  const least = Math.max(highest / STEPS, 100);
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * ([1, 1.5, 2, 2.5, 3, 4, 5, 6, 8].find((factor) => factor * unit >= least) ?? 10);
  return Array.from({ length: STEPS + 1 }, (_, index) => index * step);
}

/** `₹800`, `₹7.5k`, `₹1.2L`, `₹2Cr` */
export function shortRupees(amount: number): string {
  const units = [
    [1e7, 'Cr'],
    [1e5, 'L'],
    [1e3, 'k'],
  ] as const;
  const [size, suffix] = units.find(([least]) => amount >= least) ?? [1, ''];
  return `₹${amount / size}${suffix}`;
}
