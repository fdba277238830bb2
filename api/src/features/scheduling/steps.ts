import type { ApiError, Gender } from '@nikhaar/contract';
import type { MemberRow } from '../../db/models/member';
import type { VisitItemRow } from '../../db/models/visit';
import { invalid } from '../../http/refusals';
import type { Step } from './free-times';

/** A service as a visit keeps it: the copy that later changes to the menu do not touch. */
export type Quote = Pick<
  VisitItemRow,
  'service_id' | 'name' | 'price' | 'price_from' | 'duration' | 'cleanup_minutes'
>;

export type Colleague = Pick<MemberRow, 'id' | 'gender' | 'service_ids'>;

/** Whom the customer asked for. Neither means any professional. */
export interface Wish {
  staffId?: number | null;
  gender?: Gender | null;
}

export function quoteOf({
  id,
  name,
  price,
  price_from,
  duration,
  cleanup_minutes,
}: Omit<Quote, 'service_id'> & { id: number }): Quote {
  return { service_id: id, name, price, price_from, duration, cleanup_minutes };
}

export function does(member: Colleague, serviceId: number): boolean {
  return member.service_ids?.includes(serviceId) ?? true;
}

export function notOnTeam(field: string): ApiError {
  return invalid(field, "That professional is not on this salon's team");
}

export function stepsFor(
  quotes: readonly Quote[],
  team: readonly Colleague[],
  { staffId, gender }: Wish,
): Step[] {
  if (staffId && !team.some((member) => member.id === staffId)) {
    throw notOnTeam('staff_id');
  }
  const wanted = team.filter((member) =>
    staffId ? member.id === staffId : !gender || member.gender === gender,
  );
  return quotes.map((quote) => ({
    duration: quote.duration,
    cleanup: quote.cleanup_minutes,
    memberIds: wanted.filter((member) => does(member, quote.service_id)).map((member) => member.id),
  }));
}
