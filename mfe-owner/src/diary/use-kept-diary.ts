import type { Day, DiaryPage, KeptDay } from '@nikhaar/contract';
import { useKeptDay } from '@nikhaar/shared-ui/dashboard';
import { STATUS_LOOKS } from '@nikhaar/shared-ui/salon';
import { type Column, columnOf } from './columns';
import { formatRange } from './format-minutes';

function sectionOf({ member, runs, absences }: Column): KeptDay['sections'][number] {
  const visits = runs
    .filter(({ visit }) => visit.status !== 'cancelled')
    .map(({ visit, services, ...times }) => ({
      start: times.start,
      when: formatRange(times),
      who: visit.client_name,
      what: `${services} · ${STATUS_LOOKS[visit.status].label}`,
      phone: visit.client_phone_display ?? undefined,
    }));
  const away = absences.map(({ timeOff: { kind, note }, ...times }) => ({
    start: times.start,
    when: kind === 'leave' ? '' : formatRange(times),
    who: kind === 'leave' ? 'On leave' : 'Blocked',
    what: note ?? '',
  }));
  return { heading: member.name, entries: [...visits, ...away].sort((a, b) => a.start - b.start) };
}

/** Keeps today's part of a diary, if it has one, for when there is no connection. */
export function useKeptDiary(
  salon: { id: number; name: string },
  today: Day,
  diary: DiaryPage | undefined,
  seenAt: number,
): void {
  const day = diary?.days.find(({ date }) => date === today);
  const sections = day && diary?.members.map((member) => sectionOf(columnOf(diary, day, member)));
  useKeptDay('dashboard', salon.id, sections && { title: salon.name, date: today, seenAt, sections });
}
