import { OPEN_STATUSES } from '@nikhaar/contract';
import type { Column, DiaryMember, Run } from '../diary/columns';
import { formatMinute } from '../diary/format-minutes';

export interface Chair {
  member: DiaryMember;
  /** Who is in it. A double booking shows the one that ends first. */
  current?: Run;
  /** Why an empty chair is not free. */
  away?: string;
  next?: Run;
  /** The minute until which the current client's service is processing, and the member is free. */
  freeUntil?: number;
}

function whyAway({ working, absences }: Column, minute: number): string | undefined {
  const absence = absences.find(({ start, end }) => start <= minute && minute < end);
  if (absence?.timeOff.kind === 'leave') return 'On leave';
  if (absence) return `${absence.timeOff.note ?? 'Blocked'} until ${formatMinute(absence.end)}`;
  if (working.some(({ start, end }) => start <= minute && minute < end)) return undefined;

  const coming = working.find(({ start }) => start > minute);
  if (!coming) return working.length > 0 ? 'Finished for the day' : 'Not working today';
  return `${coming === working[0] ? 'Starts at' : 'On a break until'} ${formatMinute(coming.start)}`;
}

/** What each member is doing at a minute of the day. One who is off, with nobody to see, is left out. */
export function chairsAt(columns: readonly Column[], minute: number): Chair[] {
  return columns.flatMap((column): Chair | [] => {
    const open = column.runs.filter(({ visit, end }) => OPEN_STATUSES.includes(visit.status) && end > minute);
    if (column.working.length === 0 && open.length === 0) return [];
    const [current] = open
      .filter(({ start, visit }) => start <= minute || (visit.started_at && visit.items.length === 1))
      // Somebody who has come and is not started is in the queue.
      .filter(({ visit }) => visit.started_at || !visit.arrived_at)
      .sort((a, b) => a.end - b.end);
    const pause = column.processing.find(
      ({ visitId, start, end }) => visitId === current?.visit.id && start <= minute && minute < end,
    );
    return {
      member: column.member,
      current,
      away: current ? undefined : whyAway(column, minute),
      freeUntil: pause?.end,
      next: open.find((run) => run !== current),
    };
  });
}
