import { fold } from '@nikhaar/contract';

const KEY_LENGTH = 255;

/** The value of a `_key` column. Folding can lengthen text many times over, so it is cut to fit. */
export function keyOf(text: string): string {
  return [...fold(text)].slice(0, KEY_LENGTH).join('');
}
