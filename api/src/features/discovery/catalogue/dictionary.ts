import SearchableMap from 'minisearch/SearchableMap';
import { AcrossScripts } from '../../../vocabulary/sound';
import { spellingOf } from '../../../vocabulary/words';

/** The words that listed salons use, to look up by their spelling, their start, a near miss or their sound. */
export class Dictionary {
  readonly #bySpelling = new SearchableMap<string[]>();
  readonly #bySound = new AcrossScripts<string>();
  readonly #seen = new Set<string>();
  readonly #isInUse: (word: string) => boolean;

  /** A word is never taken out, so answers leave out those that no salon uses any more. */
  constructor(isInUse: (word: string) => boolean) {
    this.#isInUse = isInUse;
  }

  add(word: string): void {
    if (this.#seen.has(word)) return;
    this.#seen.add(word);
    this.#bySpelling.fetch(spellingOf(word), () => []).push(word);
    if (!/^\d/.test(word)) this.#bySound.add([word], word);
  }

  /** The word, its plural and its spellings in other scripts, as far as salons use them. */
  formsOf(word: string): string[] {
    const spelt = this.#bySpelling.get(spellingOf(word)) ?? [];
    return [...spelt, ...this.#bySound.twinsOf([word])].filter(this.#isInUse);
  }

  startingWith(start: string): string[] {
    return [...this.#bySpelling.atPrefix(spellingOf(start)).values()].flat().filter(this.#isInUse);
  }

  /** Those within two letters of a word. */
  around(word: string): string[] {
    const near = [...this.#bySpelling.fuzzyGet(spellingOf(word), 2).values()];
    return near.flatMap(([words]) => words).filter(this.#isInUse);
  }
}
