import { ApiError, type Gender } from '@nikhaar/contract';
import type { Step } from './free-times';

/** A service as a visit keeps it: the copy that later changes to the menu do not touch. */
export interface Quote {
  service_id: number;
  name: string;
  price: number;
  price_from: boolean;
  duration: number;
  cleanup_minutes: number;
}

export interface Colleague {
  id: number;
  gender: Gender | null;
  /** Null means every service. */
  service_ids: number[] | null;
}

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
  const message = "That professional is not on this salon's team";
  return new ApiError(400, { code: 'invalid', message, errors: { [field]: message } });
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
