// A birthday is `MM-DD`. Its year is kept apart, because many clients do not give one.
import * as z from 'zod/mini';
import { formatDay } from './dates';
import { wholeNumber } from './fields';
import type { Day } from './time';

/** In a leap year every birthday is a real day. */
const LEAP_YEAR = 2000;

/** Whether that year has the day. Only 29 February depends on the year. */
export function isDayOfYear(monthDay: string, year = LEAP_YEAR): boolean {
  return z.iso.date().safeParse(`${year}-${monthDay}`).success;
}

const MESSAGE = 'Birthday must be a real month and day, written MM-DD';

export const birthday = z.string(MESSAGE).check(
  z.maxLength(5, MESSAGE),
  z.refine((text) => isDayOfYear(text), MESSAGE),
);
export const birthYear = wholeNumber('Year of birth', { min: 1900, max: 2199 });

/** The birthday's day in a year. 29 February is kept on the 28th when the year has no 29th. */
export function birthdayIn(year: number, monthDay: string): Day {
  return `${year}-${isDayOfYear(monthDay, year) ? monthDay : '02-28'}`;
}

/** `14 Mar`, or `14 Mar 1990`. */
export function formatBirthday(monthDay: string, year: number | null = null): string {
  return formatDay(`${year ?? LEAP_YEAR}-${monthDay}`, year ? 'd MMM yyyy' : 'd MMM');
}
