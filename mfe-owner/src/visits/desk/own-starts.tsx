import { clockAt, isoOf, MINUTE_MS, minutesOf, sumOf } from '@nikhaar/contract';
import { TextField } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { instantOf, type When } from './when-fields';

/** Each service's start, in minutes after the visit's, when they follow one another. */
export function offsetsInTurn(lengths: readonly number[]): number[] {
  return lengths.map((_, at) => sumOf(lengths.slice(0, at)));
}

/** As the API takes them, or nothing while the visit's own time is incomplete. */
export function startsFrom(when: When, offsets: readonly number[]): string[] | undefined {
  const start = instantOf(when);
  return start ? offsets.map((minutes) => isoOf(Date.parse(start) + minutes * MINUTE_MS)) : undefined;
}

interface StartFieldProps {
  label: string;
  when: When;
  offset: number;
  onChange: (offset: number) => void;
}

/** One service's start. It is kept as an offset, so that it follows the visit's time. */
export function StartField({ label, when, offset, onChange }: StartFieldProps): ReactNode {
  const [start] = startsFrom(when, [offset]) ?? [];
  return (
    <TextField
      label={label}
      type="time"
      required
      disabled={!start}
      value={start ? clockAt(start) : ''}
      onChange={({ target }) => target.value && onChange(minutesOf(target.value) - minutesOf(when.time))}
    />
  );
}
