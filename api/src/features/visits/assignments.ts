import { instantAt, MINUTE_MS } from '@nikhaar/contract';
import type { Placement } from '../../schedule/placing';
import type { Quote } from '../../schedule/steps';
import type { MemberRow } from '../salon';
import type { VisitItemRow } from './visit-rows';

/** Who does one service of a visit, when, for how long and at what price. */
export type Assignment = Pick<
  VisitItemRow,
  'staff_id' | 'staff_name' | 'starts_at' | 'held_until' | 'duration' | 'price'
>;

type Timed = Pick<Assignment, 'starts_at' | 'duration'>;

export function assignmentsOf(
  placements: readonly Placement[],
  day: string,
  team: readonly MemberRow[],
): Assignment[] {
  return placements.map(({ way: { memberId, duration, price }, start, heldUntil }) => ({
    staff_id: memberId,
    staff_name: (team.find((member) => member.id === memberId) as MemberRow).name,
    starts_at: instantAt(day, start),
    held_until: instantAt(day, heldUntil),
    duration,
    price,
  }));
}

/** The services as a visit stores them. */
export function worksOf(
  quotes: readonly Quote[],
  assignments: readonly Assignment[],
): (Quote & Assignment & Pick<VisitItemRow, 'usual_price' | 'usual_duration'>)[] {
  return quotes.map((quote, index) => {
    const assignment = assignments[index] as Assignment;
    return {
      ...quote,
      ...assignment,
      usual_price: assignment.price === quote.price ? null : quote.price,
      usual_duration: assignment.duration === quote.duration ? null : quote.duration,
    };
  });
}

export const endOfWork = ({ starts_at, duration }: Timed): number => starts_at + duration * MINUTE_MS;

/** From the first start to the last end. A party's guest waits between services, and two members can work at once. */
export function spanOf(works: readonly Timed[]): { starts_at: number; ends_at: number } {
  return {
    starts_at: Math.min(...works.map((work) => work.starts_at)),
    ends_at: Math.max(...works.map(endOfWork)),
  };
}
