import { monthAt, month as monthField, monthPlus } from '@nikhaar/contract';
import { formatDay, Select } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import type { ReactNode } from 'react';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { BookHeader } from './book-header';

const MONTHS_LISTED = 24;

export const monthName = (month: string): string => formatDay(`${month}-01`, 'MMM yyyy');

/** The month in the address, or else the current one. */
export function useMonth(): { month: string; current: string } {
  const current = monthAt(Date.now());
  return { month: monthField.safeParse(useFilters().get('month')).data ?? current, current };
}

interface MonthHeaderProps {
  title: string;
  choice: SalonChoice;
  /** The latest month on offer. */
  last: string;
}

export function MonthHeader({ title, choice, last }: MonthHeaderProps): ReactNode {
  const filters = useFilters();
  const { month } = useMonth();
  const recent = Array.from({ length: MONTHS_LISTED }, (_, back) => monthPlus(last, -back));
  return (
    <BookHeader
      title={title}
      period={monthName(month)}
      choice={choice}
      unit="month"
      isLast={month >= last}
      onStep={(by) => filters.set({ month: monthPlus(month, by) })}
    >
      <Select label="Month" value={month} onChange={({ target }) => filters.set({ month: target.value })}>
        {[...new Set([...recent, month])].map((each) => (
          <option key={each} value={each}>
            {monthName(each)}
          </option>
        ))}
      </Select>
    </BookHeader>
  );
}
