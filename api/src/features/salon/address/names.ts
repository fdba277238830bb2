import { PRODUCT_NAME } from '@nikhaar/contract';
import { romanise } from '../../../vocabulary/romanise';
import type { SalonRow } from '../salon-row';

export const SHORTEST = 3;
export const LONGEST = 40;
/** A name that the site makes leaves room for a place or a number. */
const LONGEST_MADE = 24;

/** These would pass for the site's own voice. */
const RESERVED = [PRODUCT_NAME.toLowerCase(), 'admin', 'help', 'support', 'official'];

export function isReserved(name: string): boolean {
  return RESERVED.includes(name);
}

/** Text as an address: `Asha’s Hair & Spa` is `ashas-hair-spa`. */
export function addressNameOf(text: string): string {
  const letters = romanise(text.replace(/\p{Extended_Pictographic}/gu, ' '));
  return (
    letters
      .toLowerCase()
      .replace(/['`]/g, '')
      .match(/[a-z\d]+/g) ?? []
  ).join('-');
}

/** Cuts between words where it can. */
function shorten(name: string, length: number): string {
  if (name.length <= length) return name;
  const end = name.lastIndexOf('-', length);
  return name.slice(0, end >= SHORTEST ? end : length).replace(/-$/, '');
}

/** The names to try for a salon, best first and without end. */
export function* namesFor({ id, name, locality, city }: SalonRow): Generator<string, never> {
  const own = shorten(addressNameOf(name), LONGEST_MADE);
  const base = own.length < SHORTEST || isReserved(own) ? addressNameOf(`${own} salon`) : own;
  yield base;
  for (const place of [locality, city]) if (place) yield shorten(addressNameOf(`${base} ${place}`), LONGEST);
  for (let number = id; ; number++) yield `${base}-${number}`;
}
