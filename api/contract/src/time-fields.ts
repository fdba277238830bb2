import * as z from 'zod/mini';
import { asTyped } from './fields';

const isInRange = (date: string): boolean => date >= '2000' && date < '2200';
const inRange = z.refine<string>(isInRange, 'The year must be between 2000 and 2199');

function dateError(expected: string): (issue: { input?: unknown }) => string {
  return ({ input }) => (input == null || input === '' ? 'Please select a date' : `Date must be ${expected}`);
}

export const day = z.iso.date({ error: dateError('a real day, written YYYY-MM-DD') }).check(inRange);

/** An ISO 8601 instant with its offset, read as milliseconds since the epoch. Seconds may be left out. */
export const instant = z.pipe(
  asTyped<string, string>(
    (input) => (typeof input === 'string' ? input.trim().replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00') : input),
    z.iso
      .datetime({
        offset: true,
        error: dateError('ISO 8601 with an offset or Z, like 2027-01-15T10:30:00+05:30'),
      })
      .check(z.maxLength(40), inRange),
  ),
  z.transform((text: string) => Date.parse(text)),
);

/** `HH:MM`. `9:00` is read as `09:00`, and `24:00` as `00:00`. */
export function clockTime(label: string): z.ZodMiniType<string, string> {
  const message = `${label} must be a time like 10:00`;
  return asTyped(
    (input) => (typeof input === 'string' ? input.trim().padStart(5, '0').replace('24:00', '00:00') : input),
    z.string(message).check(z.regex(/^([01]\d|2[0-3]):[0-5]\d$/, message)),
  );
}
