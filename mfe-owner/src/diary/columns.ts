import {
  DAY_MINUTES,
  type Day,
  type DiaryPage,
  instantAt,
  MINUTE_MS,
  type Range,
  type TimeOff,
  type Visit,
} from '@nikhaar/contract';

export type DiaryMember = DiaryPage['members'][number];
type DiaryDay = DiaryPage['days'][number];

/** The services of one visit that one member does in a row. */
export interface Run extends Range {
  key: string;
  visit: Visit;
  /** Where these services stand in the visit. */
  positions: number[];
  services: string;
  staffId: number;
}

export interface Absence extends Range {
  timeOff: TimeOff;
}

/** One member's day. Times are minutes since its midnight. */
export interface Column {
  key: string;
  date: Day;
  member: DiaryMember;
  working: Range[];
  absences: Absence[];
  runs: Run[];
  cleanups: Range[];
  /** Processing times, in which the member is free. */
  processing: (Range & { visitId: number })[];
  /** Held for somebody on the waitlist. */
  offers: Range[];
}

const WHOLE_DAY: Range = { start: 0, end: DAY_MINUTES };
const USUAL_HOURS: Range = { start: 10 * 60, end: 20 * 60 };

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

function minuteOn(date: Day, instant: string): number {
  return (Date.parse(instant) - instantAt(date)) / MINUTE_MS;
}

export function rangeOn(date: Day, { starts_at, ends_at }: { starts_at: string; ends_at: string }): Range {
  return { start: minuteOn(date, starts_at), end: minuteOn(date, ends_at) };
}

function runsOf(visit: Visit, date: Day): Run[] {
  const runs: Run[] = [];
  for (const [position, item] of visit.items.entries()) {
    const last = runs.at(-1);
    const start = minuteOn(date, item.starts_at);
    if (last?.staffId === item.staff_id && last.end === start) {
      last.end += item.duration;
      last.services += `, ${item.name}`;
      last.positions.push(position);
    } else {
      const times = { start, end: start + item.duration };
      runs.push({
        ...times,
        key: `${visit.id}-${position}`,
        visit,
        positions: [position],
        services: item.name,
        staffId: item.staff_id,
      });
    }
  }
  return runs;
}

export function columnOf(
  diary: Pick<DiaryPage, 'visits' | 'time_off' | 'cleanups' | 'gaps' | 'offers'>,
  { date, shifts }: DiaryDay,
  member: DiaryMember,
): Column {
  const isOwn = ({ staff_id }: { staff_id: number }): boolean => staff_id === member.id;
  return {
    key: `${date} ${member.id}`,
    date,
    member,
    working: shifts.find((shift) => shift.staff_id === member.id)?.working ?? [],
    absences: diary.time_off
      .filter((timeOff) => timeOff.staff_id === member.id)
      .map((timeOff) => ({
        timeOff,
        start: minuteOn(date, timeOff.starts_at),
        end: minuteOn(date, timeOff.ends_at),
      }))
      .filter((absence) => overlaps(absence, WHOLE_DAY)),
    cleanups: diary.cleanups.filter(isOwn).map((span) => rangeOn(date, span)),
    processing: diary.gaps
      .filter(isOwn)
      .map((gap) => ({ ...rangeOn(date, gap), visitId: gap.appointment_id })),
    offers: diary.offers.filter(isOwn).map((span) => rangeOn(date, span)),
    runs: diary.visits
      .filter((visit) => visit.items.some((item) => item.staff_id === member.id))
      .flatMap((visit) => runsOf(visit, date))
      .filter((run) => run.staffId === member.id && overlaps(run, WHOLE_DAY))
      .sort((a, b) => a.start - b.start),
  };
}

/** The whole hours that show the salon's opening times and everything booked outside them. */
export function hoursShown(days: readonly DiaryDay[], columns: readonly Column[]): Range {
  const open = days.flatMap((day) => day.open ?? []);
  const ranges = [
    ...(open.length > 0 ? open : [USUAL_HOURS]),
    ...columns.flatMap(({ runs, absences }) => [
      ...runs,
      ...absences.filter(({ timeOff }) => timeOff.kind === 'block'),
    ]),
  ];
  return {
    start: Math.max(0, Math.floor(Math.min(...ranges.map(({ start }) => start)) / 60) * 60),
    end: Math.min(DAY_MINUTES, Math.ceil(Math.max(...ranges.map(({ end }) => end)) / 60) * 60),
  };
}
