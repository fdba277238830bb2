import { addDays, clockOf, type Day, dayOf, daysOfMonth, minuteOfDay, weekdayOf } from '@nikhaar/contract';
import * as z from 'zod/mini';
import { quoted } from '../check-fields';
import type { Settings } from '../import-kind';
import { plain } from '../services/amounts';
import { SWAPPED } from './date-order';
import type { Unread } from './times';

/** A date as it was written. The year may be missing, or have two digits. */
interface Written {
  year?: string;
  month: number;
  day: number;
  weekday?: string;
  /** What followed the date. */
  time: string;
}

type Reading = Pick<Settings, 'date_order' | 'now'>;

// biome-ignore format: a table
const MONTHS = [
  'jan(?:uary)?|जनवरी|जानेवारी', 'feb(?:ruary)?|फ़?रवरी|फेब्रुवारी', 'mar(?:ch)?|मार्च', 'apr(?:il)?|अप्रैल|एप्रिल',
  'may|मई|मे', 'june?|जून', 'july?|जुलाई|जुलै', 'aug(?:ust)?|अगस्त|ऑगस्ट', 'sep(?:t|tember)?|सित(?:ं|म्)बर|सप्टेंबर',
  'oct(?:ober)?|अक्[टत]ूबर|ऑक्टोबर', 'nov(?:ember)?|नव(?:ं|म्)बर|नोव्हेंबर', 'dec(?:ember)?|दिस(?:ं|म्)बर|डिसेंबर',
].map((names) => new RegExp(`^(?:${names})$`));

const GAP = "[-/.,' ]*";
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const MONTH = String.raw`(?<month>[\p{L}\p{M}]{2,12})`;
const YEAR = String.raw`(?<year>\d{4}|\d\d)`;
const FORMS = [
  String.raw`(?:(?<year>\d{4})|-)[-/.](?<month>\d\d?)[-/.]${DAY}`,
  String.raw`(?<year>(?:19|20)\d\d)(?<month>[01]\d)(?<day>\d\d)`,
  String.raw`(?<first>\d\d?) ?[-/. ] ?(?<second>\d\d?)(?: ?[-/. ] ?${YEAR})?`,
  `${DAY}${GAP}(?:of )?${MONTH}${GAP}${YEAR}?`,
  `${MONTH}${GAP}${DAY}(?:[-/.,' ]+${YEAR})?`,
].map((form) => new RegExp(`^${form}[.,]?$`, 'u'));

const WEEKDAY = /\(?\b(mon|tue|wed|thu|fri|sat|sun)(?:day|s|sday|nesday|rs?|rsday|urday)?\b[.,)]*/;
const TIME = /(?:[ ,@]+(?:at |- )?|(?<=\d)t)(\d\d?(?:[:.]\d\d(?![-/.]\d{2,4}\b)|:\d\d| ?[ap]\.?m\b).*)$/;
const EXCEL_DAY_ZERO = '1899-12-30';
/** In a leap year every day and month is real. */
const LEAP_YEAR = 2000;

function dayFrom(year: number, { month, day }: Pick<Written, 'month' | 'day'>): Day | undefined {
  const text = [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
  return z.iso.date().safeParse(text).success ? text : undefined;
}

function monthOf(text = ''): number {
  return Number(text) || MONTHS.findIndex((names) => names.test(text)) + 1;
}

/** What a program wrote, as what a person would: an instant with its zone, or a workbook's count of days. */
function inIndia(text: string): string {
  if (/^[2-7]\d{4}(\.\d+)?$/.test(text)) {
    const time = Math.round((Number(text) % 1) * 24 * 60);
    return `${addDays(EXCEL_DAY_ZERO, Math.floor(Number(text)))} ${time ? clockOf(time) : ''}`.trim();
  }
  const instant =
    /^\d{4}-\d\d-\d\d[t ][\d:.]+ ?(z|utc|[+-]\d\d:?\d\d)$/.test(text) && Date.parse(text.toUpperCase());
  return instant ? `${dayOf(instant)} ${clockOf(Math.floor(minuteOfDay(instant)))}` : text;
}

function readWritten(typed: string, { date_order }: Reading): Written | Unread {
  const whole = inIndia(plain(typed.replace(SWAPPED, '').slice(0, 80)).toLowerCase().replace(/^'/, ''));
  const dated = whole.replace(WEEKDAY, '').replace(/^[ ,]+|[ ,]+$/g, '');
  const text = dated.replace(TIME, '').trim();
  const parts = FORMS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};

  let [day, month] = [Number(parts.day ?? parts.first), monthOf(parts.month ?? parts.second)];
  if (parts.first && date_order === 'month_first' && day <= 12) [day, month] = [month, day];
  if (parts.first && month > 12 && month <= 31 && day <= 12)
    return { problem: `${quoted(typed)} has the month before the day. Write the day first, like 25/01/2027` };
  if (!month) return { problem: `${quoted(typed)} is not a date, like 25/01/2027 or 25 Jan 2027` };
  if (!dayFrom(parts.year ? fullYear(parts.year) : LEAP_YEAR, { month, day }))
    return { problem: `${quoted(typed)} is not a day of the calendar` };
  return {
    year: parts.year,
    month,
    day,
    weekday: WEEKDAY.exec(whole)?.[1],
    time: TIME.exec(dated)?.[1] ?? '',
  };
}

function fullYear(year: string): number {
  return Number(year) + (year.length === 2 ? 2000 : 0);
}

const noYear = (typed: string): Unread => ({ problem: `${quoted(typed)} does not say which year. Add it` });

/** A booking's day, and any time beside it. Without a year it is within the last three months or the next six. */
export function readBookedDay(typed: string, reading: Reading): { day: Day; time: string } | Unread {
  const written = readWritten(typed, reading);
  if ('problem' in written) return written;
  const today = dayOf(reading.now);
  const day = written.year
    ? dayFrom(fullYear(written.year), written)
    : [-1, 0, 1]
        .map((step) => dayFrom(Number.parseInt(today, 10) + step, written))
        .find((each) => each && each >= addDays(today, -92) && each <= addDays(today, 183));
  if (!day) return noYear(typed);
  if (written.weekday && !weekdayOf(day).startsWith(written.weekday)) {
    const weekday = weekdayOf(day).replace(/^./, (first) => first.toUpperCase());
    return { problem: `${quoted(typed)} names another weekday, but that date is a ${weekday}` };
  }
  return { day, time: written.time };
}

/** A day that says its year. `Mar 2027` is the last day of that month. */
export function readDay(typed: string, reading: Reading): { day: Day } | Unread {
  const [, name, year] =
    /^([\p{L}\p{M}]+|\d\d?)[-/., ]+(20\d\d)$/u.exec(plain(typed.slice(0, 80)).toLowerCase()) ?? [];
  const first = year && dayFrom(Number(year), { month: monthOf(name), day: 1 });
  if (first) return { day: daysOfMonth(first.slice(0, 7))[1] };

  const written = readWritten(typed, reading);
  if ('problem' in written) return written;
  const day = written.year && dayFrom(fullYear(written.year), written);
  return day ? { day } : noYear(typed);
}

/** A birthday as `MM-DD`, with its year if that is a real one. */
export function readBirthday(
  typed: string,
  reading: Reading,
): { birthday: string; year: number | null } | Unread {
  const written = readWritten(typed, reading);
  if ('problem' in written) return written;
  const thisYear = Number.parseInt(dayOf(reading.now), 10);
  const full = written.year ? fullYear(written.year) : 0;
  const year = written.year?.length === 2 && full > thisYear ? full - 100 : full;
  // A spreadsheet completes "14 Aug" with this year, and contact lists with 1604, 1900 or 1904.
  const isReal = year > 1904 && year < thisYear;
  return { birthday: (dayFrom(LEAP_YEAR, written) as Day).slice(5), year: isReal ? year : null };
}

export function looksLikeDate(cell: string): boolean {
  return (
    cell.length > 5 &&
    /\D/.test(cell) &&
    !('problem' in readWritten(cell, { date_order: 'month_first', now: 0 }))
  );
}
