import { dayOf, MINUTE_MS, minuteOfDay } from '@nikhaar/contract';
import { covers } from '../../../schedule/ranges';
import { does } from '../../../schedule/steps';
import type { MemberRow } from '../../salon';
import type { VisitItemRow, VisitRow } from '../../visits';
import { type Rota, shiftsOn } from './rota';

/** One service of a visit, with its member and time. */
export type Work = Pick<
  VisitItemRow,
  'service_id' | 'name' | 'duration' | 'staff_id' | 'staff_name' | 'starts_at' | 'held_until'
>;

function gapInCover(rota: Rota, work: Work): string | undefined {
  const { open, members } = shiftsOn(rota, dayOf(work.starts_at));
  const start = minuteOfDay(work.starts_at);
  const minutes = { start, end: start + work.duration };
  if (!open) return 'The salon is closed that day';
  if (!covers(open, minutes)) return "This is outside the salon's hours";

  const member = rota.members.find(({ id }) => id === work.staff_id);
  if (!member) return `${work.staff_name} is no longer on the team`;

  const endsAt = work.starts_at + work.duration * MINUTE_MS;
  const away = rota.timeOff.find(
    (span) => span.staff_id === member.id && span.starts_at < endsAt && work.starts_at < span.ends_at,
  );
  if (away) return `${member.name} ${away.kind === 'leave' ? 'is on leave' : 'has that time blocked'}`;

  const working = members.find(({ id }) => id === member.id)?.working ?? [];
  if (!working.some((range) => covers(range, minutes))) return `${member.name} is not working at that time`;
  return does(member, work.service_id) ? undefined : `${member.name} does not do ${work.name}`;
}

/** Why the hours and the team do not cover this work. The desk is warned by these, and never stopped. */
export function coverWarnings(rota: Rota, works: readonly Work[]): string[] {
  return [...new Set(works.flatMap((work) => gapInCover(rota, work) ?? []))];
}

export function wishWarnings(visit: VisitRow, works: readonly Work[], team: readonly MemberRow[]): string[] {
  const assigned = team.filter(({ id }) => works.some((work) => work.staff_id === id));
  const wanted = team.find(({ id }) => id === visit.wanted_staff_id);
  if (wanted) {
    return assigned.some((member) => member !== wanted)
      ? [`${visit.client_name} asked for ${wanted.name}`]
      : [];
  }
  const gender = visit.wanted_gender;
  return gender && assigned.some((member) => member.gender !== gender)
    ? [`${visit.client_name} asked for a ${gender}`]
    : [];
}
