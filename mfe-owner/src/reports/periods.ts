import { addDays, type Day, type ReportRange } from '@nikhaar/contract';

export interface Period extends ReportRange {
  label: string;
}

export function lastDays(count: number, today: Day): Period {
  return { label: `Last ${count} days`, from: addDays(today, 1 - count), to: today };
}

const monthStart = (day: Day): Day => `${day.slice(0, 8)}01`;

export function usualPeriods(today: Day): Period[] {
  const endOfLastMonth = addDays(monthStart(today), -1);
  const april = `${today.slice(0, 4)}-04-01`;
  return [
    { label: 'Today', from: today, to: today },
    lastDays(7, today),
    lastDays(30, today),
    { label: 'This month', from: monthStart(today), to: today },
    { label: 'Last month', from: monthStart(endOfLastMonth), to: endOfLastMonth },
    {
      label: 'This financial year',
      from: april <= today ? april : `${Number(today.slice(0, 4)) - 1}-04-01`,
      to: today,
    },
  ];
}
