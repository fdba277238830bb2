import { fold, westernDigits } from '@nikhaar/contract';

/** Apostrophes, the joiners of Indic keyboards, and the dot under a Devanagari letter, which most people leave out. */
const UNSPOKEN = /['`]|\u200c|\u200d|\u093c/g;

/** The words and numbers of a text, folded. "Men’s D-tan" gives `mens`, `d` and `tan`. */
export function wordsOf(text: string): string[] {
  return (
    westernDigits(fold(text))
      .replace(UNSPOKEN, '')
      .replaceAll('\u0901', '\u0902')
      .match(/[\p{L}\p{M}]+|\d+/gu) ?? []
  );
}

/** The same for a word and its plural, and for the long and short vowels of Hinglish: "daadhee" is "dadhi". */
export function spellingOf(word: string): string {
  return word
    .replace(/(?<=..(?:sh|ch|x|ss))es$|(?<=..[^s])s$/, '')
    .replaceAll('ee', 'i')
    .replaceAll('oo', 'u')
    .replace(/([a-z])\1+/g, '$1');
}

export function isLatin(word: string): boolean {
  return !/[^ -~]/.test(word);
}

/** How many letters must be added, dropped, changed or swapped with a neighbour to turn one word into the other. */
export function slipsBetween(a: string, b: string): number {
  let beforeLast: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = isSwap
        ? (beforeLast[j - 2] ?? 0) + 1
        : (last[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(changed, (last[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1);
    }
    [beforeLast, last] = [last, row];
  }
  return last[b.length] ?? 0;
}
