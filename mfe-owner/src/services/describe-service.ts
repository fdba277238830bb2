import type { Service } from '@nikhaar/contract';
import { formatDuration, formatPrice } from '@nikhaar/shared-ui';
import { type Findable, namesAudience } from './search-menu';

/** `Haircut (men)`, since a menu may have one for men and one for women. */
export function serviceName(service: Findable): string {
  const { name, audience } = service;
  return audience === 'everyone' || namesAudience(service) ? name : `${name} (${audience})`;
}

export function serviceFacts({ duration, price, price_from }: Service): string {
  return `${formatDuration(duration)} · ${formatPrice(price, price_from)}`;
}

/** For a list that shows no facts: they are added where the name would fit another service too. */
export function distinctName(service: Service, menu: readonly Service[]): string {
  const name = serviceName(service);
  const hasTwin = menu.some(
    (other) => other.name === service.name && other.id !== service.id && serviceName(other) === name,
  );
  return hasTwin ? `${name} · ${serviceFacts(service)}` : name;
}
