import { type createBlock, DAY_MS, type ParsedInput } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { invalid } from '../../../platform/http/refusals';
import { notOnTeam } from '../../../schedule/steps';
import { TimeOffRow, teamOf } from '../../salon';
import { clashOf, refuseClash } from '../desk/clashes';
import { wholeMinute } from '../desk/place-at-desk';

/** Keeps a stretch of a member's day free. The caller holds the salon's lock. */
export async function blockTime(
  trx: Knex,
  salonId: number,
  body: ParsedInput<typeof createBlock>['body'],
  now: number,
): Promise<TimeOffRow> {
  const member = await teamOf(trx, salonId).findById(body.staff_id);
  if (!member) throw notOnTeam('staff_id');

  const starts_at = wholeMinute(body.starts_at);
  const ends_at = wholeMinute(body.ends_at);
  if (ends_at <= starts_at) throw invalid('ends_at', 'A block must end after it starts');
  if (ends_at - starts_at > DAY_MS)
    throw invalid('ends_at', 'A block can be at most 24 hours. For longer, give leave');

  const block = { salon_id: salonId, staff_id: member.id, kind: 'block', starts_at, ends_at } as const;
  const same = await TimeOffRow.query(trx).findOne(block);
  if (same) return same;

  refuseClash(await clashOf(trx, salonId, [{ ...block, room_id: null }]), body.override);
  return TimeOffRow.query(trx).insert({ ...block, note: body.note ?? null, created_at: now });
}
