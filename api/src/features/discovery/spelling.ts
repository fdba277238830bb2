import type { Catalogue } from './catalogue';
import { EVERYDAY_WORDS } from './everyday-words';

const CORRECTABLE = /^[\p{L}\p{M}]{4,}$/u;

/** One letter added, dropped or changed, or two neighbours swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const restsMatch = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return isSwap || restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1);
}

/** What a word that no listed salon has was probably meant to be. A word that some salon has is left alone. */
export function correctionsOf({ words }: Catalogue, word: string): string[] {
  if (!CORRECTABLE.test(word) || words.has(word)) return [];
  const known = [...words.keys()];
  if (known.some((each) => each.includes(word))) return [];

  // One slip leaves the first letter or the last in its place, which rules most words out at a glance.
  const isNear = (each: string): boolean =>
    (each[0] === word[0] || each.at(-1) === word.at(-1)) && isOneSlipApart(word, each);
  return [...new Set([...EVERYDAY_WORDS.filter(isNear), ...known.filter(isNear)])];
}
