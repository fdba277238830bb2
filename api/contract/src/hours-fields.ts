import * as z from 'zod/mini';
import { asTyped, flag, listOf } from './fields';
import { type DayHours, DEFAULT_DAY_HOURS, MAX_BREAKS, type Shift, weekOf } from './hours';
import { endMinutesOf, minutesOf } from './time';
import { clockTime } from './time-fields';

type DayHoursInput = Pick<DayHours, 'isOpen'> & Partial<DayHours>;

/** A closed day needs no times, and gets the default ones. */
function fillClosedDay(input: unknown): unknown {
  if (typeof input !== 'object' || input === null) return input;
  const hours: Partial<DayHours> = input;
  if (hours.isOpen !== false) return input;
  return {
    ...hours,
    open: hours.open || DEFAULT_DAY_HOURS.open,
    close: hours.close || DEFAULT_DAY_HOURS.close,
  };
}

const MISSING_DAY = 'Give the hours of every weekday, as isOpen, open and close';

const dayShape = {
  isOpen: flag('isOpen'),
  open: clockTime('Opening time'),
  close: clockTime('Closing time'),
};

const closesAfterOpening = z.refine<DayHours>(
  ({ isOpen, open, close }) => !isOpen || minutesOf(open) < endMinutesOf(close),
  { error: 'Closing time must be after opening time', path: ['close'] },
);

const pause = z
  .object({ start: clockTime('The start of a break'), end: clockTime('The end of a break') })
  .check(
    z.refine(({ start, end }) => minutesOf(start) < endMinutesOf(end), {
      error: 'A break must end after it starts',
      path: ['end'],
    }),
  );

export const dayHoursInput = asTyped<DayHoursInput, DayHours>(
  fillClosedDay,
  z.object(dayShape, MISSING_DAY).check(closesAfterOpening),
);

const shiftInput = asTyped<DayHoursInput & Partial<Shift>, Shift>(
  fillClosedDay,
  z
    .object({ ...dayShape, breaks: z._default(listOf('Breaks', pause, MAX_BREAKS), []) }, MISSING_DAY)
    .check(closesAfterOpening),
);

export const businessHoursInput = z.object(
  weekOf(() => dayHoursInput),
  MISSING_DAY,
);

export const shiftsInput = z.object(
  weekOf(() => shiftInput),
  MISSING_DAY,
);
