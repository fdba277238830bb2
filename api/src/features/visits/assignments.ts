import { instantAt } from '@nikhaar/contract';
import type { Placement } from '../../schedule/free-times';
import type { MemberRow } from '../salon';
import type { VisitItemRow } from './visit-rows';

/** Who does one service of a visit, and when. */
export type Assignment = Pick<VisitItemRow, 'staff_id' | 'staff_name' | 'starts_at' | 'held_until'>;

export function assignmentsOf(
  placements: readonly Placement[],
  day: string,
  team: readonly MemberRow[],
): Assignment[] {
  return placements.map(({ memberId, start, heldUntil }) => ({
    staff_id: memberId,
    staff_name: (team.find((member) => member.id === memberId) as MemberRow).name,
    starts_at: instantAt(day, start),
    held_until: instantAt(day, heldUntil),
  }));
}
