import type { Suggestion } from '@nikhaar/contract';
import { LRUCache } from 'lru-cache';
import { consonantsOf, soundOf } from '../../vocabulary/sound';
import { isLatin, slipsBetween, wordsOf } from '../../vocabulary/words';

/** Whether an m is said as n hangs on the next letter, which may not have been typed yet. */
const roughSoundOf = (word: string): string => soundOf(word).replaceAll('m', 'n');

const sounds = new LRUCache<string, string>({
  max: 20_000,
  memoMethod: (name) => roughSoundOf(wordsOf(name).join('')),
});

/** The candidates whose name begins with a word: by its letters, or for an Indic script by sound, the nearest first. */
export function startingWith(word: string, candidates: readonly Suggestion[]): Suggestion[] {
  if (isLatin(word)) return candidates.filter(({ name }) => name.toLowerCase().startsWith(word));

  const start = roughSoundOf(word);
  const near = candidates.flatMap((candidate) => {
    const sound = sounds.memo(candidate.name);
    return sound[0] === start[0] && consonantsOf(sound).startsWith(consonantsOf(start))
      ? { candidate, slips: slipsBetween(start, sound.slice(0, start.length)) }
      : [];
  });
  return near
    .filter(({ slips }) => slips <= start.length / 2)
    .sort((a, b) => a.slips - b.slips)
    .map(({ candidate }) => candidate);
}
