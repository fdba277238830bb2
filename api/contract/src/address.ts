import { fold } from './text';

export interface Address {
  address: string;
  locality?: string | null;
  city: string;
  pin_code?: string | null;
}

/** `14 Hill Road, Bandra West, Mumbai`. A part that the owner also typed into the address shows once. */
export function formatAddress({ address, locality, city }: Address): string {
  const parts = [...address.split(','), locality ?? '', city].map((part) => part.trim()).filter(Boolean);
  const folded = parts.map(fold);
  return parts.filter((part, index) => folded.lastIndexOf(fold(part)) === index).join(', ');
}

/** The address with its PIN code, for a map or an envelope. */
export function formatPostalAddress(place: Address): string {
  return place.pin_code ? `${formatAddress(place)} ${place.pin_code}` : formatAddress(place);
}
