import anyAscii from 'any-ascii';
import { isLatin, slipsBetween } from './words';

type Rules = readonly (readonly [RegExp, string])[];

/** English spelling, brought to what is said. `C` is the first sound of "chair". */
const ENGLISH: Rules = [
  [/[ts]ion/g, 'sn'],
  [/[ct]i(?=a[ln])/g, 's'],
  [/ture/g, 'Cr'],
  [/(?<=[iu])gh(?![aeiou])|(?<=[ao])w(?![aeiouh])|(?<=e)w\b|(?<=[gq])ue\b/g, ''],
  [/t?ch/g, 'C'],
  [/c(?=[eiy])/g, 's'],
  [/c/g, 'k'],
  [/x/g, 'ks'],
  [/qu(?=[aeio])/g, 'kv'],
];

/** The transliteration writes च as `c`, ज्ञ as `jn`, and the "gaon" and "garh" of place names as `gamv` and `gdh`. */
const INDIC: Rules = [
  [/[^a-z\d ]/g, ''],
  [/c/g, 'C'],
  [/jn(?=a)/g, 'gy'],
  [/gam?v\b/g, 'gaon'],
  [/ga?dh\b/g, 'garh'],
];

/** Differences that one script makes and the other does not. No `a` is kept, since Indic scripts leave most unwritten. */
const BOTH: Rules = [
  [/ph/g, 'f'],
  [/\Bh/g, ''],
  [/m(?=[^aeiouy ])/g, 'n'],
  [/q/g, 'k'],
  [/w/g, 'v'],
  [/[gz]/g, 'j'],
  [/\ba/g, 'A'],
  [/a/g, ''],
  [/[ey]/g, 'i'],
  [/o/g, 'u'],
  [/m(?=[^iu ])/g, 'n'],
  [/(\D)\1+/g, '$1'],
];

/** Roughly how a folded word is said, in whichever script it is written. */
export function soundOf(word: string): string {
  const [letters, rules] = isLatin(word) ? [word, ENGLISH] : [anyAscii(word).toLowerCase(), INDIC];
  return [...rules, ...BOTH].reduce((text, [pattern, said]) => text.replace(pattern, said), letters);
}

export function consonantsOf(sound: string): string {
  return sound
    .replace(/[Aiu]/g, '')
    .replaceAll('m', 'n')
    .replace(/(\D)\1+/g, '$1');
}

export interface Heard<Value> {
  value: Value;
  /** How far apart the vowels are. */
  slips: number;
}

/** Finds words by how they are said: the consonants must agree, and the vowels come close. */
export class SoundIndex<Value> {
  readonly #entries = new Map<string, { sound: string; value: Value }[]>();

  add(words: readonly string[], value: Value): void {
    const sound = words.map(soundOf).join(' ');
    const key = consonantsOf(sound);
    if (!this.#entries.get(key)?.push({ sound, value })) this.#entries.set(key, [{ sound, value }]);
  }

  /** Those that come closest. A short word has few consonants to go by, so its vowels must agree better. */
  closestTo(words: readonly string[]): Heard<Value>[] {
    if (this.#entries.size === 0) return [];
    const sound = words.map(soundOf).join(' ');
    const key = consonantsOf(sound);
    const heard = (this.#entries.get(key) ?? []).map((entry) => ({
      value: entry.value,
      slips: slipsBetween(sound, entry.sound),
    }));
    const most = key.length > 1 ? Math.ceil(key.length / 2) : 0;
    const allowed = heard.reduce((least, { slips }) => Math.min(least, slips), most);
    return heard.filter(({ slips }) => slips <= allowed);
  }
}

/** Finds what is written in Latin letters from its spelling in an Indic script, and the reverse. */
export class AcrossScripts<Value> {
  readonly #latin = new SoundIndex<Value>();
  readonly #indic = new SoundIndex<Value>();

  add(words: readonly string[], value: Value): void {
    (words.every(isLatin) ? this.#latin : this.#indic).add(words, value);
  }

  twinsOf(words: readonly string[]): Value[] {
    return (words.every(isLatin) ? this.#indic : this.#latin).closestTo(words).map(({ value }) => value);
  }
}
