// A salon's named address is `/@its-name`. No page or remote can begin with that sign, so none can ever collide with it.

/** The places where an owner puts the address. Each has a link of its own, such as `/@its-name/poster`. */
export const PLACES_FOUND = ['poster', 'instagram', 'google'] as const;
/** `link` is the address with no place after it. */
export const WAYS_FOUND = [...PLACES_FOUND, 'link'] as const;
export type WayFound = (typeof WAYS_FOUND)[number];

/** Holds a `foundMark`, such as `12.poster`, from opening the link to booking. */
export const FOUND_COOKIE = 'nikhaar_found';

export function namedAddress(name: string, way: WayFound = 'link'): string {
  return way === 'link' ? `/@${name}` : `/@${name}/${way}`;
}

/** On any page's address, this parameter sets that cookie. It is for Google, which refuses symbols and link shorteners. */
export const FOUND_PARAM = 'via';

export function foundMark(salonId: number, way: WayFound): string {
  return `${salonId}.${way}`;
}
