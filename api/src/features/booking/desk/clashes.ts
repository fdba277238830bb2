import { formatTime, type Override } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { type Hold, standingAgainst } from '../../../schedule/holds';
import { roomsOf } from '../../salon';
import { endOfWork, type Ignored, loadHolds, type StoredHold } from '../../visits';
import type { Work } from '../diary/warnings';

const MOST_NAMED = 3;

type NamedWork = Work & { appointment_id: number; client_name: string };

function describeWork(work: NamedWork): string {
  const { staff_name, client_name, name, starts_at, held_until } = work;
  const cleanup = held_until > endOfWork(work) ? `, then clean-up until ${formatTime(held_until)}` : '';
  return `${staff_name} has ${client_name} for ${name} from ${formatTime(starts_at)} to ${formatTime(endOfWork(work))}${cleanup}.`;
}

function describe(hold: StoredHold, works: readonly NamedWork[], roomName: string | undefined): string {
  const times = `from ${formatTime(hold.starts_at)} to ${formatTime(hold.ends_at)}`;
  const own = works.filter(({ appointment_id }) => appointment_id === hold.appointment_id);
  if (!own[0]) return `${roomName ?? 'The time'} ${times} is on offer to somebody on the waitlist.`;
  if (roomName) return `${roomName} is full: ${own[0].client_name} is in it ${times}.`;
  const work = own.find(
    ({ staff_id, starts_at, held_until }) =>
      staff_id === hold.staff_id && starts_at <= hold.starts_at && hold.ends_at <= held_until,
  );
  return describeWork(work ?? own[0]);
}

/** Names what already holds any of this time, or is null when it is all free. */
export async function clashOf(
  db: Knex,
  salonId: number,
  wanted: readonly Hold[],
  ignored?: Ignored,
): Promise<string | null> {
  if (wanted.length === 0) return null;
  const [from, until] = [
    Math.min(...wanted.map((hold) => hold.starts_at)),
    Math.max(...wanted.map((hold) => hold.ends_at)),
  ];
  const rooms = wanted.some(({ room_id }) => room_id) ? await roomsOf(db, salonId) : [];
  const against = standingAgainst(wanted, await loadHolds(db, [salonId], [from, until], ignored), rooms);
  if (against.length === 0) return null;

  const works: NamedWork[] = await db('appointment_items as item')
    .join('appointments as visit', 'visit.id', 'item.appointment_id')
    .select('item.*', 'visit.client_name')
    .whereIn(
      'visit.id',
      against.flatMap(({ appointment_id }) => appointment_id ?? []),
    );
  const lines = against
    .sort((a, b) => a.starts_at - b.starts_at || (a.appointment_id ?? 0) - (b.appointment_id ?? 0))
    .map((hold) => describe(hold, works, rooms.find(({ id }) => id === hold.room_id)?.name));
  const named = [...new Set(lines)];
  const more = named.length > MOST_NAMED ? [`And ${named.length - MOST_NAMED} more.`] : [];
  return [...named.slice(0, MOST_NAMED), ...more].join(' ');
}

export function refuseClash(clash: string | null, override: Override): void {
  if (clash && override !== true && override !== clash) throw conflict('clash', clash);
}
