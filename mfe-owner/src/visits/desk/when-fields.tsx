import { type Day, day, instantAt, isoOf, minutesOf } from '@nikhaar/contract';
import { TextField } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

export const DeskForm = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
`;

export const FieldPair = styled.div`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
`;

/** A day and an `HH:MM` in IST. Either is empty while it is half typed. */
export interface When {
  date: Day;
  time: string;
}

export function isDay(text: string | undefined): text is Day {
  return day.safeParse(text).success;
}

/** The instant as the API takes it, or nothing while it is incomplete. */
export function instantOf({ date, time }: When): string {
  return isDay(date) && time ? isoOf(instantAt(date, minutesOf(time))) : '';
}

export function WhenFields({ when, onChange }: { when: When; onChange: (when: When) => void }): ReactNode {
  return (
    <FieldPair>
      <TextField
        label="Date"
        type="date"
        required
        value={when.date}
        onChange={(event) => onChange({ ...when, date: event.target.value })}
      />
      <TextField
        label="Time"
        type="time"
        required
        value={when.time}
        onChange={(event) => onChange({ ...when, time: event.target.value })}
      />
    </FieldPair>
  );
}
