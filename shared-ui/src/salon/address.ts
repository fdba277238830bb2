import { type Address, formatPostalAddress } from '@nikhaar/contract';

/** A link to directions: to the place's pin if it has one, or else to its address. */
export function directionsTo(place: Address & { latitude: number | null; longitude: number | null }): string {
  const isPinned = place.latitude !== null && place.longitude !== null;
  const destination = isPinned ? `${place.latitude},${place.longitude}` : formatPostalAddress(place);
  return `https://www.google.com/maps/dir/?${new URLSearchParams({ api: '1', destination })}`;
}
