import {
  addMonths,
  type Day,
  dayOf,
  type FieldErrors,
  formatDay,
  MAX_RUPEES,
  MAX_SERVICE_MINUTES,
  tidyParagraphs,
} from '@nikhaar/contract';
import { quoted } from '../check-fields';
import { given } from '../clients/client-table';
import type { Outcome, Reader, RowPlace, Settings, Skip, Values } from '../import-kind';
import { hashOfLine, type MovedLine, readWhose, readWords } from '../moving-in/whose';
import { readMinutes, readPrice } from '../services/amounts';
import { readBookedDay } from '../when/dates';
import { readTime, splitSpan, type Time } from '../when/times';
import { fieldOfCell, HEADERS, mapOthers, readTable } from './booking-table';

/** One line of a diary. Its names are still the file's own. */
export interface BookingLine extends MovedLine {
  day: Day;
  time: Time;
  end: Time | null;
  service: string;
  staff: string;
  price: number | null;
  price_from: boolean;
  duration: number | null;
  source: 'walk_in' | 'phone';
  reference: string | null;
  note: string | null;
}

type Fields = Omit<BookingLine, keyof RowPlace>;

const LONGEST_NOTE = 500;
const MONTHS_AHEAD = 24;
const OVER =
  /cancel|no.?show|complete|^done|finished|checked.?out|closed|declined|rejected|deleted|void|रद्द/i;

function readTimes(
  values: Values,
  besideDate: string,
  found: FieldErrors,
): Pick<Fields, 'end'> & { time?: Time } {
  // A time column may repeat the date.
  const clockIn = (text = ''): string => text.replace(/^\d{1,4}([-/.])\w{1,3}\1\d{1,4}[ T,]+/, '');
  const [start, ownEnd] = splitSpan(clockIn(values.time) || besideDate);
  const last = given(clockIn(values.end)) || ownEnd;
  const time = start ? readTime(start) : { problem: 'The time is missing' };
  const end = last ? readTime(last) : null;
  if ('problem' in time) found.time = time.problem;
  if (end && 'problem' in end) found[values.end ? 'end' : 'time'] = end.problem;
  return { time: 'minute' in time ? time : undefined, end: end && 'minute' in end ? end : null };
}

function readFigures(values: Values, found: FieldErrors): Pick<Fields, 'price' | 'price_from' | 'duration'> {
  const [priced, timed] = [values.price === '0' ? '0' : given(values.price), given(values.duration)];
  const price = priced ? readPrice(priced) : undefined;
  if (priced && !(price && price.price <= MAX_RUPEES))
    found.price = `${quoted(priced)} is not a price in whole rupees, like 1,500`;
  const duration = timed ? readMinutes(timed) : undefined;
  if (timed && !(duration && duration >= 5 && duration <= MAX_SERVICE_MINUTES))
    found.duration = `${quoted(timed)} is not a duration from 5 minutes to 12 hours, like 45 min`;
  return { price: null, price_from: false, ...price, duration: duration ?? null };
}

function readEntry(values: Values, settings: Settings, original: Values): Outcome<Fields> | Skip {
  if (OVER.test(values.status ?? '')) return { skip: `Its status is ${quoted(values.status ?? '')}` };
  const found: FieldErrors = {};
  const today = dayOf(settings.now);
  const date = values.date ? readBookedDay(values.date, settings) : { problem: 'The date is missing' };
  if ('problem' in date) found.date = date.problem;
  else if (date.day < today) return { skip: `${formatDay(date.day, 'd MMM yyyy')} is in the past` };
  else if (date.day > addMonths(today, MONTHS_AHEAD))
    found.date = `${formatDay(date.day, 'd MMM yyyy')} is more than two years away`;

  const whose = readWhose(values, found);
  if (!whose.name) found.name = 'The name is missing';
  const { time, end } = readTimes(values, 'time' in date ? date.time : '', found);
  // A date that could not be read may have had the time in it.
  if ('problem' in date && values.date && !values.time) delete found.time;
  // A cell may list its services on lines of their own.
  const [service, staff] = ['service', 'staff'].map((field) =>
    readWords(values[field]?.replaceAll('\n', ', '), field, 500, found),
  );
  if (!service) found.service = 'The service is missing';
  const note = tidyParagraphs(given(values.notes)) || null;
  if (note && note.length > LONGEST_NOTE) found.notes = `The note must be at most ${LONGEST_NOTE} characters`;
  const rest = {
    ...readFigures(values, found),
    reference: readWords(values.reference, 'reference', 80, found),
  };

  if (!time || !service || 'problem' in date || Object.keys(found).length > 0) return { problems: found };
  return {
    fields: {
      ...{ ...whose, ...rest, day: date.day, time, end, service, note, staff: staff ?? '' },
      source: /walk/i.test(values.source ?? '') ? 'walk_in' : 'phone',
      line_hash: hashOfLine(original),
    },
  };
}

export const BOOKING_READER: Reader<Fields> = {
  headers: HEADERS,
  mapOthers,
  effectOf: () => undefined,
  required: ['name', 'date', 'service'],
  dateFields: ['date'],
  fieldOfCell,
  readTable,
  readLines: () => [],
  nothingFound: 'Bookings need columns, under a header such as: Date, Time, Client, Phone, Service, Staff',
  readEntry,
};
