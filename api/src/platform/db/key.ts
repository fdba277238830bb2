import { fold } from '@nikhaar/contract';

const KEY_LENGTH = 255;

/** The value of a `_key` column. Folding can lengthen text many times over, so it is cut to fit. */
export function keyOf(text: string): string {
  return [...fold(text)].slice(0, KEY_LENGTH).join('');
}

/**
 * A name as it is searched, without the spaces, punctuation and Devanagari dots that people leave out when
 * they type it: `D'Costa` is `dcosta`.
 */
export function searchKeyOf(text: string): string {
  return keyOf(text).replace(/[^\p{L}\p{M}\p{N}]|[\p{Lm}\u093C]/gu, '');
}
