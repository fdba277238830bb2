import { fold } from '@nikhaar/contract';

interface Place {
  address: string;
  locality?: string | null;
  city: string;
  pin_code?: string | null;
}

/** `14 Hill Road, Bandra West, Mumbai`. A part that the owner also typed into the address shows once. */
export function formatAddress({ address, locality, city }: Place): string {
  const parts = [...address.split(','), locality ?? '', city].map((part) => part.trim()).filter(Boolean);
  const folded = parts.map(fold);
  return parts.filter((part, index) => folded.lastIndexOf(fold(part)) === index).join(', ');
}

/** The address with its PIN code, for a map or an envelope. */
export function formatPostalAddress(place: Place): string {
  return place.pin_code ? `${formatAddress(place)} ${place.pin_code}` : formatAddress(place);
}

/** A link to directions: to the place's pin if it has one, or else to its address. */
export function directionsTo(place: Place & { latitude: number | null; longitude: number | null }): string {
  const isPinned = place.latitude !== null && place.longitude !== null;
  const destination = isPinned ? `${place.latitude},${place.longitude}` : formatPostalAddress(place);
  return `https://www.google.com/maps/dir/?${new URLSearchParams({ api: '1', destination })}`;
}
