import { formatTime, HOLDING_STATUSES, MINUTE_MS, type Override } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { LONGEST_HOLD_MS } from '../../visits';
import type { Work } from '../diary/warnings';

const MOST_NAMED = 3;

type Hold = Pick<Work, 'staff_id' | 'starts_at' | 'held_until'>;
type HeldWork = Work & { client_name: string };

function describe({ staff_name, client_name, name, starts_at, duration, held_until }: HeldWork): string {
  const endsAt = starts_at + duration * MINUTE_MS;
  const cleanup = held_until > endsAt ? `, then clean-up until ${formatTime(held_until)}` : '';
  const times = `${formatTime(starts_at)} to ${formatTime(endsAt)}${cleanup}`;
  return `${staff_name} has ${client_name} for ${name} from ${times}.`;
}

/** Names the visits that already hold any of this time, or is null when it is all free. */
export async function clashOf(db: Knex, holds: readonly Hold[], ownVisitId = 0): Promise<string | null> {
  const held: HeldWork[] = await db('appointment_items as item')
    .join('appointments as visit', 'visit.id', 'item.appointment_id')
    .select('item.*', 'visit.client_name')
    .whereIn('visit.status', HOLDING_STATUSES)
    .whereNot('visit.id', ownVisitId)
    .where((any) => {
      for (const { staff_id, starts_at, held_until } of holds) {
        any.orWhere((overlap) =>
          overlap
            .where('item.staff_id', staff_id)
            .whereBetween('item.starts_at', [starts_at - LONGEST_HOLD_MS, held_until - 1])
            .where('item.held_until', '>', starts_at),
        );
      }
    })
    .orderBy('item.starts_at');
  if (held.length === 0) return null;

  const more = held.length > MOST_NAMED ? [`And ${held.length - MOST_NAMED} more.`] : [];
  return [...held.slice(0, MOST_NAMED).map(describe), ...more].join(' ');
}

export function refuseClash(clash: string | null, override: Override): void {
  if (clash && override !== true && override !== clash) throw conflict('clash', clash);
}
