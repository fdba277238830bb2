import {
  type ImportError,
  type ImportedBooking,
  type ImportReport,
  isoOf,
  type MovingInParts,
  sumOf,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { inTurns } from '../../../platform/db/batches';
import { groupBy } from '../../../platform/group-by';
import { MOST_MEMBERS, menuOf, refuseIfShut, type SalonRow, teamOf } from '../../salon';
import type { Plan, Settings } from '../import-kind';
import { type Holder, Holders, newAmong, shownOf } from '../moving-in/holders';
import { addedAfter, overLimit } from '../moving-in/marks';
import { Names } from '../moving-in/names';
import { byLine, fileError } from '../report';
import { DraftDiary, type Placed } from './draft-diary';
import { importedBefore, inDiary, withoutRepeats } from './earlier-bookings';
import type { BookingLine } from './read-booking';
import { type TimedLine, withStarts } from './start-times';
import { storeBookings } from './store-bookings';
import { itemsOf, joinVisits, type PlannedVisit } from './visits';

function knownRow(booking: TimedLine, remark: string | null, holder?: Holder): ImportedBooking {
  const { line, part, note, starts_at } = booking;
  return {
    ...{ line, part, note, remark, known: true, starts_at: isoOf(starts_at), ...shownOf(booking, holder) },
    ...{ services: [], joins: null, clash: null, warnings: [] },
  };
}

function rowsOf({ holder, items }: PlannedVisit, placed: Placed[]): ImportedBooking[] {
  return [...groupBy(placed, ({ line }) => line)].map(([line, own]) => ({
    ...knownRow(line, null, holder),
    known: false,
    starts_at: isoOf(own[0].assignment.starts_at),
    services: own.map(({ quote: { name, price, duration }, assignment }) => ({
      name,
      price,
      duration,
      member: assignment.staff_name,
    })),
    joins: line === items[0].line ? null : items[0].line.line,
    clash: own.find(({ clash }) => clash)?.clash ?? null,
    warnings: [...new Set(own.flatMap(({ warnings }) => warnings))],
  }));
}

function totalsOf(visits: Map<PlannedVisit, Placed[]>, known: number): MovingInParts['totals'] {
  const items = [...visits.values()].flat();
  const sum = (label: string, count: number, of: Placed[]): MovingInParts['totals'][number] => ({
    ...{ label, count },
    amount: sumOf(of.map(({ quote }) => quote.price)),
  });
  return [
    sum('New bookings', visits.size, items),
    ...[...groupBy(items, ({ assignment }) => assignment.staff_name)].map(([name, own]) =>
      sum(`Services with ${name}`, own.length, own),
    ),
    { label: 'Lines already in the diary', count: known, amount: null },
    {
      label: 'New clients',
      count: newAmong([...visits.keys()].map(({ holder }) => holder)).length,
      amount: null,
    },
  ].filter(({ count }) => count > 0);
}

function clashError(rows: ImportedBooking[]): ImportError[] {
  const [first, ...more] = rows.filter(({ clash }) => clash);
  if (!first) return [];
  const others =
    more.length > 0 ? `, and ${more.length} more ${more.length > 1 ? 'lines clash' : 'line clashes'}` : '';
  return [
    fileError(first.line, `${first.clash}${others}. Change the time or the member, or keep the clashes`, [
      'keep_clashes',
    ]),
  ];
}

/** Named members are placed first, so that "anyone" does not take a time that a later line asks for. */
async function placeAll(
  db: Knex,
  salon: SalonRow,
  visits: PlannedVisit[],
  names: Names,
): Promise<Map<PlannedVisit, Placed[]>> {
  const diary = await DraftDiary.around(db, salon, visits, names.added);
  const isOpen = ({ items }: PlannedVisit): number => Number(items.some(({ staff_id }) => staff_id === null));
  const placed = new Map<PlannedVisit, Placed[]>();
  for await (const batch of inTurns(
    visits.toSorted((a, b) => isOpen(a) - isOpen(b)),
    50,
  ))
    for (const visit of batch) placed.set(visit, diary.place(visit));
  return placed;
}

export async function planBookings(
  db: Knex,
  salon: SalonRow,
  read: ImportReport<BookingLine>,
  settings: Settings,
  lastId = Number.POSITIVE_INFINITY,
): Promise<Plan<ImportedBooking, MovingInParts>> {
  refuseIfShut(salon);
  const tooMany = overLimit(read.rows.length, 'upcoming lines');
  const { timed, errors } = withStarts(tooMany.length > 0 ? [] : read.rows, salon);
  const begun = timed
    .filter(({ starts_at }) => starts_at < settings.now)
    .map(({ line, part, name }) => ({
      line,
      part,
      text: name,
      message: 'It began earlier today',
      can_keep: false,
    }));
  const { distinct, repeats } = withoutRepeats(timed.filter(({ starts_at }) => starts_at >= settings.now));
  const marks = await importedBefore(db, salon, distinct);
  const known = [...marks.keys()].map((line) => knownRow(line, null));

  const team = await teamOf(db, salon.id);
  const names = new Names(await menuOf(db, salon.id), team, settings);
  const holders = await Holders.at(db, salon, settings);
  const booked = await inDiary(db, salon, settings.now);
  const lines: PlannedVisit[] = [];
  const present: TimedLine[] = [];
  for await (const batch of inTurns(
    distinct.filter((line) => !marks.has(line)),
    100,
  )) {
    for (const line of batch) {
      const items = itemsOf(line, names);
      const holder = holders.of(line);
      if (!Array.isArray(items)) {
        errors.push(items);
        continue;
      }
      const [first, ...rest] = items;
      if (!first) continue;
      if (booked.has(`${holder.id} ${line.starts_at} ${first.quote.service_id}`)) {
        known.push(knownRow(line, 'The client has this service booked at this time', holder));
        present.push(line);
      } else lines.push({ holder, starts_at: line.starts_at, items: [first, ...rest] });
    }
  }

  const members = team.length + names.added.length;
  const badTeam =
    members > MOST_MEMBERS
      ? `A team can have at most ${MOST_MEMBERS} members`
      : members === 0 && lines.length > 0 && 'The team has nobody to take these. Add a member first';
  const visits = await placeAll(db, salon, badTeam ? [] : joinVisits(lines), names);
  const rows = byLine(known, ...[...visits].map(([visit, placed]) => rowsOf(visit, placed)));
  const { errors: unanswered, skipped, ...questions } = names.report();
  return {
    report: {
      ...{
        ...read,
        ...questions,
        rows,
        namesakes: holders.namesakes,
        totals: totalsOf(visits, known.length),
      },
      errors: byLine(
        tooMany,
        badTeam ? [fileError(1, badTeam)] : [],
        read.errors,
        errors,
        unanswered,
        settings.keep_clashes ? [] : clashError(rows),
      ),
      skipped: byLine(read.skipped, begun, repeats, skipped),
      new_count: visits.size + addedAfter(marks.values(), lastId),
    },
    store: (trx, now, userId) =>
      storeBookings(
        trx,
        { salon, visits, present, members: names.added, remind: settings.remind ?? false },
        now,
        userId,
      ),
  };
}
