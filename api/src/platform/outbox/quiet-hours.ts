import { addDays, dayOf, instantAt, minuteOfDay } from '@nikhaar/contract';

const MORNING = 8 * 60;
const NIGHT = 21 * 60;

/** The day on which the quiet hours around `instant` began, if it falls in them. */
export function quietSince(instant: number): string | undefined {
  const minute = minuteOfDay(instant);
  if (minute >= NIGHT) return dayOf(instant);
  return minute < MORNING ? addDays(dayOf(instant), -1) : undefined;
}

/** The instant itself, or the end of the quiet hours that it falls in. */
export function afterQuiet(instant: number): number {
  const eve = quietSince(instant);
  return eve ? instantAt(addDays(eve, 1), MORNING) : instant;
}
