import { fold } from '@nikhaar/contract';
import { LINE_WORDS } from '../../../vocabulary/line-words';
import { wordsOf } from '../../../vocabulary/words';
import type { Catalogue } from '../catalogue/catalogue';
import { titleKeyOf } from '../catalogue/keys';
import type { Listing } from '../catalogue/listings';
import type { Part } from './parts';
import type { Token } from './tokens';

/** The salons whose whole name is the text. One with no letters or digits can only be looked for as it stands. */
export function salonsNamed(catalogue: Catalogue, text: string): Listing[] {
  const words = wordsOf(text);
  if (words.length === 0) return catalogue.listings.filter(({ name_key }) => name_key.includes(fold(text)));
  return catalogue.salonsWith('title', titleKeyOf(words));
}

/** A name such as "Pune Hair Salon" is also what people type when they want any such salon. */
function isOrdinary({ gazetteer }: Catalogue, words: readonly string[]): boolean {
  for (let at = 0; at < words.length; ) {
    const length = Math.max(LINE_WORDS.at(words, at)?.length ?? 0, gazetteer.at(words, at)?.length ?? 0);
    if (length === 0 && !LINE_WORDS.words.has(words[at] as string)) return false;
    at += length || 1;
  }
  return true;
}

const LONGEST_NAME = 12;

/** The longest name of a salon in the line, so that "Fade Theory" is not read as a haircut and a word. */
export function ownNameIn(catalogue: Catalogue, tokens: readonly Token[]): Part | undefined {
  const lengths = Array.from({ length: LONGEST_NAME - 1 }, (_, index) => LONGEST_NAME - index);
  for (const length of new Set([tokens.length, ...lengths])) {
    for (let start = 0; length > 1 && start + length <= tokens.length; start++) {
      const own = tokens.slice(start, start + length);
      const typed = own.filter(({ isSign }) => !isSign).flatMap(({ word }) => word.split(/[.,:/]/));
      const [salon] = typed.length > 1 ? catalogue.salonsWith('title', titleKeyOf(typed)) : [];
      const words = wordsOf(salon?.name ?? '');
      if (salon && !isOrdinary(catalogue, words))
        return { kind: 'salon', name: salon.name, words, tokens: own };
    }
  }
  return undefined;
}
