import { SoundIndex, soundOf } from './sound';
import { isLatin, spellingOf, wordsOf } from './words';

export const LONGEST_PHRASE = 4;

/** Shorter sounds are shared by too many words to be guessed at: मेनू is not "men". */
const SHORTEST_GUESS = 5;
const SHORTEST_SOUND = 3;

export interface Phrase<Meaning> {
  meaning: Meaning;
  /** How many words it takes up. */
  length: number;
}

/** The same however the words are spaced: "hair cut", "hair-cut" and "haircuts". */
export function phraseKeyOf(words: readonly string[]): string {
  return spellingOf(words.join(''));
}

/** Words and phrases with their meanings. Those listed in Latin letters are also found, by sound, in Indic scripts. */
export class PhraseBook<Meaning> {
  /** Every word of every phrase. */
  readonly words = new Set<string>();
  readonly bySpelling = new Map<string, Meaning>();
  readonly #bySound = new SoundIndex<Meaning>();

  /** Adds phrases that are found only as they are spelt. A phrase keeps the first meaning that it is given. */
  addSpelt(phrases: string, meaning: Meaning): void {
    for (const words of phrases.split(',').map(wordsOf)) {
      const key = phraseKeyOf(words);
      if (!this.bySpelling.has(key)) this.bySpelling.set(key, meaning);
      for (const word of words) this.words.add(word);
    }
  }

  /** Takes phrases with commas between them. */
  add(phrases: string, meaning: Meaning): void {
    this.addSpelt(phrases, meaning);
    const all = phrases.split(',').map(wordsOf);
    const soundOfAll = (words: string[]): string => words.map(soundOf).join('');
    const inIndic = new Set(all.filter((words) => !words.every(isLatin)).map(soundOfAll));
    for (const words of all.filter((each) => each.every(isLatin))) {
      // Where a short word's own spelling is listed, another that sounds like it is another word: साधी is not शादी.
      const sound = soundOfAll(words);
      if (sound.length <= SHORTEST_SOUND && inIndic.has(sound)) continue;
      this.#bySound.add(words, meaning);
      if (words.length > 1) this.#bySound.add([words.join('')], meaning);
    }
  }

  /** The longest phrase that starts at a word. */
  at(words: readonly string[], start: number): Phrase<Meaning> | undefined {
    for (let length = Math.min(LONGEST_PHRASE, words.length - start); length > 0; length--) {
      const phrase = words.slice(start, start + length);
      const meaning = this.bySpelling.get(phraseKeyOf(phrase)) ?? this.#heard(phrase);
      if (meaning !== undefined) return { meaning, length };
    }
    return undefined;
  }

  /** The meaning of each phrase in a text, from left to right. */
  meaningsIn(words: readonly string[]): Meaning[] {
    const meanings: Meaning[] = [];
    for (let start = 0; start < words.length; ) {
      const phrase = this.at(words, start);
      if (phrase) meanings.push(phrase.meaning);
      start += phrase?.length ?? 1;
    }
    return meanings;
  }

  #heard(words: readonly string[]): Meaning | undefined {
    if (words.every(isLatin)) return undefined;
    const [closest] = this.#bySound.closestTo(words);
    const letters = words.map(soundOf).join('').length;
    return closest && letters >= (closest.slips === 0 ? SHORTEST_SOUND : SHORTEST_GUESS)
      ? closest.value
      : undefined;
  }
}
