import type { Member, Service } from '@nikhaar/contract';

const minutesOf = ({ duration, cleanup_minutes = 0 }: Service): number => duration + cleanup_minutes;

/** What a new booking starts with: the member's first service that fits, or else their shortest. `menu` is not empty. */
export function firstService(
  menu: readonly Service[],
  member: Member | undefined,
  freeMinutes = Infinity,
): Service {
  const theirs = menu.filter(({ id }) => member?.service_ids.includes(id));
  const choices = theirs.length > 0 ? theirs : menu;
  return (
    choices.find((service) => minutesOf(service) <= freeMinutes) ??
    choices.reduce((shortest, service) => (minutesOf(service) < minutesOf(shortest) ? service : shortest))
  );
}
