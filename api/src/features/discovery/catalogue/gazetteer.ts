import { cityNames } from '@nikhaar/contract';
import { LONGEST_PHRASE, type Phrase, phraseKeyOf } from '../../../vocabulary/phrase-book';
import { AcrossScripts } from '../../../vocabulary/sound';
import { wordsOf } from '../../../vocabulary/words';
import type { Listing } from './listings';

export interface Place {
  field: 'city' | 'locality';
  name: string;
  /** What its salons are indexed by, in that field. */
  key: string;
}

/** "Bandra West" is also found as "Bandra", and "Greater Kailash I" as "Greater Kailash". */
const QUARTER = /\s+(east|west|north|south|\(?[ew]\)?|i{1,3}|(phase|stage|part)\s*\w+)$/i;

/** What people say and type, besides the names that a city has had. */
const NICKNAMES: Record<string, string[]> = {
  Bengaluru: ['blr', 'bengalore', 'bangalor'],
  Delhi: ['nai dilli', 'nayi dilli', 'delhi ncr'],
  Hyderabad: ['hyd'],
  Kolkata: ['kalkatta'],
  Mumbai: ['bambai'],
};

/** Listed and not derived, since most initials mean something else: "HD makeup". */
const INITIALS = new Map(
  Object.entries({
    'Bandra Kurla Complex': 'bkc',
    'Chittaranjan Park': 'cr park',
    'Connaught Place': 'cp',
    'Defence Colony': 'def col',
    'East Coast Road': 'ecr',
    'Electronic City': 'e city',
    'Fergusson College Road': 'fc road',
    'Greater Kailash': 'gk',
    'Hauz Khas Village': 'hkv',
    'Koregaon Park': 'kp',
    'New Friends Colony': 'nfc',
    'Old Mahabalipuram Road': 'omr',
    'South Extension': 'south ex',
  }).map(([name, short]) => [phraseKeyOf(wordsOf(name)), phraseKeyOf(wordsOf(short))]),
);

/** The cities and localities of listed salons, by every name and in either script. */
export class Gazetteer {
  readonly #byName = new Map<string, Place[]>();
  readonly #bySound = new AcrossScripts<Place>();
  readonly #seen = new Set<string>();
  readonly #isInUse: (place: Place) => boolean;

  /** A place is never taken out, so answers leave out those that have no salon any more. */
  constructor(isInUse: (place: Place) => boolean) {
    this.#isInUse = isInUse;
  }

  addPlacesOf({ city, locality }: Listing): void {
    this.#add('city', city);
    if (!locality) return;
    this.#add('locality', locality);
    this.#add('locality', locality.replace(QUARTER, ''));
  }

  /** The longest name that starts at a word, with every place that goes by it. A city wins over a locality. */
  at(words: readonly string[], start: number): Phrase<[Place, ...Place[]]> | undefined {
    for (let length = Math.min(LONGEST_PHRASE, words.length - start); length > 0; length--) {
      const phrase = words.slice(start, start + length);
      const named = [...(this.#byName.get(phraseKeyOf(phrase)) ?? []), ...this.#bySound.twinsOf(phrase)];
      const places = named.filter(this.#isInUse);
      const cities = places.filter(({ field }) => field === 'city');
      const [first, ...others] = cities.length > 0 ? cities : places;
      if (first) return { meaning: [first, ...others], length };
    }
    return undefined;
  }

  #add(field: Place['field'], name: string): void {
    if (this.#seen.has(`${field} ${name}`)) return;
    this.#seen.add(`${field} ${name}`);
    const place = { field, name, key: phraseKeyOf(wordsOf(name)) };
    const initials = INITIALS.get(place.key);
    if (initials && !this.#byName.get(initials)?.push(place)) this.#byName.set(initials, [place]);
    const names = field === 'city' ? [...cityNames(name), ...(NICKNAMES[name] ?? [])] : [name];
    for (const words of names.map(wordsOf)) {
      const key = phraseKeyOf(words);
      if (!this.#byName.get(key)?.push(place)) this.#byName.set(key, [place]);
      this.#bySound.add(words, place);
      if (words.length > 1) this.#bySound.add([words.join('')], place);
      else if (/.(nagar|pura?)$/.test(key))
        this.#bySound.add(words.join('').split(/(?=nagar$|pura?$)/), place);
    }
  }
}
