import type { PartyPlan } from './calls/parties';
import { MAX_VISIT_SERVICES } from './records/visit';

export const MAX_PARTY_GUESTS = 8;

/** Each service of a party starts on a quarter hour. */
export const PARTY_GRID_MINUTES = 15;

/** The longest that a guest waits between two services. */
export const MAX_PARTY_WAIT_MINUTES = 30;

/** What a guest can ask for across a city, where each salon has its own names. Links hold these by their place, so only add at the end. */
// biome-ignore format: a list of words
export const PARTY_SERVICES = [
  'Bridal Makeup', 'Party Makeup', 'Hair Styling', 'Saree Draping', 'Mehndi', 'Manicure', 'Pedicure', 'Facial',
  'Threading', 'Waxing', 'Women’s Haircut', 'Men’s Haircut', 'Beard', 'Massage',
] as const;
export type PartyService = (typeof PARTY_SERVICES)[number];

/** Each guest's services in a link, as `12.7_12_3`. Names stay out of addresses. */
export const writeGuests = (guests: readonly (readonly number[])[]): string =>
  guests.map((ids) => ids.join('.')).join('_');

export function readGuests(text: string | null): number[][] {
  return (text ?? '')
    .split('_')
    .slice(0, MAX_PARTY_GUESTS)
    .map((own) =>
      own
        .split('.')
        .filter((id) => /^\d{1,9}$/.test(id))
        .slice(0, MAX_VISIT_SERVICES)
        .map(Number),
    )
    .filter((ids) => ids.length > 0);
}

/** What is sent back, so that exactly the plan that was shown is booked. */
export function seatsOf({ visits }: PartyPlan): { staff_id: number; starts_at: string }[][] {
  return visits.map(({ items }) => items.map(({ staff_id, starts_at }) => ({ staff_id, starts_at })));
}
