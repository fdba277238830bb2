import {
  clockOf,
  DAY_MINUTES,
  type Day,
  day,
  dayOf,
  endMinutesOf,
  instantAt,
  isoOf,
  minuteOfDay,
  PARTY_GRID_MINUTES,
} from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { SelectField } from '../../forms/select-field';
import { TextField } from '../../forms/text-field';
import { useT } from '../../language/use-t';

/** `by` is `HH:MM` in IST, and `00:00` is the midnight that ends the day. `date` is empty while it is half typed. */
export interface Deadline {
  date: Day;
  by: string;
}

const FIRST_MINUTE = 6 * 60;

const Pair = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 12px;
`;

export function deadlineAt(instant: string): Deadline {
  return { date: dayOf(Date.parse(instant) - 1), by: clockOf(minuteOfDay(Date.parse(instant))) };
}

export function instantOfDeadline({ date, by }: Deadline): string | undefined {
  return day.safeParse(date).success ? isoOf(instantAt(date, endMinutesOf(by))) : undefined;
}

export function DeadlineFields({
  deadline,
  onChange,
}: {
  deadline: Deadline;
  onChange: (deadline: Deadline) => void;
}): ReactNode {
  const t = useT();
  const count = (DAY_MINUTES - FIRST_MINUTE) / PARTY_GRID_MINUTES;
  const clocks = Array.from({ length: count }, (_, at) => clockOf(FIRST_MINUTE + at * PARTY_GRID_MINUTES));
  return (
    <Pair>
      <TextField
        label={t('Date')}
        type="date"
        // A browser may write the month first.
        hint={day.safeParse(deadline.date).success && t.day(deadline.date)}
        min={dayOf(Date.now())}
        value={deadline.date}
        onChange={({ target }) => onChange({ ...deadline, date: target.value })}
      />
      <SelectField
        label={t('Ready by')}
        value={deadline.by}
        onChange={({ target }) => onChange({ ...deadline, by: target.value })}
      >
        {[...new Set([...clocks, deadline.by])].map((clock) => (
          <option key={clock} value={clock}>
            {t.clock(clock)}
          </option>
        ))}
      </SelectField>
    </Pair>
  );
}
