import { cityNames } from '@nikhaar/contract';
import { audienceOf } from '../../../vocabulary/audiences';
import { FIGURE_WORDS } from '../../../vocabulary/figure-words';
import { LINE_WORDS, PLAIN_WORDS } from '../../../vocabulary/line-words';
import { consonantsOf, SoundIndex, soundOf } from '../../../vocabulary/sound';
import { isLatin, slipsBetween, spellingOf } from '../../../vocabulary/words';
import type { Catalogue } from '../catalogue/catalogue';
import type { Token } from './tokens';

const SHORTEST_START = 3;
const SHORTEST_SLIP = 4;
const SHORTEST_WITH_TWO_SLIPS = 8;

const OWN_WORDS = [
  ...new Set([LINE_WORDS, FIGURE_WORDS].flatMap((book) => [...book.words, ...book.bySpelling.keys()])),
];
const OWN_SPELLINGS = new Set(OWN_WORDS.map(spellingOf));

/** Too many words are one slip from a short one: "thane" is not "than". */
const TARGETS = OWN_WORDS.filter(
  (word) => isLatin(word) && (word.length > 4 || ['hair', 'nail', 'near'].includes(word)),
);

const targetsBySound = new SoundIndex<string>();
for (const word of TARGETS) {
  if (['treatment', 'filler'].includes(LINE_WORDS.at([word], 0)?.meaning.is ?? ''))
    targetsBySound.add([word], word);
}

// Hindi and Marathi words that the vocabulary has only in Devanagari are also typed in Latin letters.
for (const word of LINE_WORDS.words)
  if (!isLatin(word) && LINE_WORDS.at([word], 0)) targetsBySound.add([word], word);

/** Marathi joins "in", "near" and "for" to the word: पुण्यात is "in Pune". Each ending has what it replaced. */
const ENDINGS: [RegExp, string][] = [
  [
    /(मध्ये|मधे|मधील|जवळ|साठी|च्या|चा|ची|चे|ला|नंतर|पर्यंत|पासून|madhe|madhye|madhil|sathi|chya|wal[aie]|वाल[ाीे])$/,
    '',
  ],
  [/्यात(ील|ले)?$/, 'े'],
  [/्यात(ील|ले)?$/, 'ा'],
  [/yat(il|le)?$/, 'e'],
  [/ा?त(ील|ले)?$|(?<=ai)t$/, ''],
];

function isKnown({ dictionary, gazetteer }: Catalogue, word: string): boolean {
  return (
    OWN_SPELLINGS.has(spellingOf(word)) ||
    PLAIN_WORDS.has(word) ||
    dictionary.formsOf(word).length > 0 ||
    Boolean(LINE_WORDS.at([word], 0) ?? gazetteer.at([word], 0)) ||
    cityNames(word).length > 1
  );
}

/** A slip leaves the first letter in place or swaps it: "raipur" is not Jaipur. */
function slipsTo(word: string, other: string): number {
  const isStartKept = word[0] === other[0] || (word[0] === other[1] && word[1] === other[0]);
  if (!isStartKept || Math.abs(word.length - other.length) > 3) return Number.POSITIVE_INFINITY;
  const isChangedLetter =
    word.length === other.length && [...word].sort().join() !== [...other].sort().join();
  // Changing one letter of four gives another word as often as not.
  if (word.length === SHORTEST_SLIP && isChangedLetter) return Number.POSITIVE_INFINITY;
  return Math.min(slipsBetween(word, other), slipsBetween(spellingOf(word), spellingOf(other)));
}

/** The nearest words, those of the vocabulary first. */
function slipsOf({ dictionary }: Catalogue, word: string): string[] {
  if (word.length < SHORTEST_SLIP) return [];
  const near = [...TARGETS, ...dictionary.around(word)].map((each) => ({ each, slips: slipsTo(word, each) }));
  const allowed = near.reduce(
    (least, { slips }) => Math.min(least, slips),
    word.length < SHORTEST_WITH_TWO_SLIPS ? 1 : 2,
  );
  const nearest = near.filter(({ slips }) => slips <= allowed).map(({ each }) => each);
  // One letter parts "ladka" from "ladki", and the wrong guess would hide every salon that was wanted.
  return new Set(nearest.flatMap((each) => audienceOf(each) ?? [])).size > 1 ? [] : nearest;
}

/** The words that begin so, the shortest first. The vocabulary's count only where no salon's own word does. */
function completionsOf({ dictionary }: Catalogue, word: string): string[] {
  const used = dictionary.startingWith(word);
  const isOnlyOwn = word.length >= SHORTEST_SLIP && used.every((each) => OWN_SPELLINGS.has(spellingOf(each)));
  const isWhole = (each: string): boolean => LINE_WORDS.words.has(each) && Boolean(LINE_WORDS.at([each], 0));
  const own = isOnlyOwn ? TARGETS.filter((each) => each.startsWith(word) && isWhole(each)) : [];
  return own.length > 0 ? [own.reduce((a, b) => (b.length < a.length ? b : a))] : used;
}

/** A word that was spelt by ear: "feshal", "pedikyor", "mulansathi". */
function saidAs(word: string): string[] {
  // Two consonants are too few to go by, unless the vowels agree too.
  const allowed = consonantsOf(soundOf(word)).length < 3 ? 0 : word.length > 6 ? 2 : 1;
  const heard = word.length > SHORTEST_SLIP ? targetsBySound.closestTo([word]) : [];
  return heard.filter(({ slips }) => slips <= allowed).map(({ value }) => value);
}

function corrected(catalogue: Catalogue, token: Token, mayBeUnfinished: boolean): Token[] {
  const { word } = token;
  if (isKnown(catalogue, word)) return [token];

  for (const [ending, replaced] of ENDINGS) {
    const stem = word.replace(ending, replaced);
    if (stem === word || stem.length < 2 || !isKnown(catalogue, stem)) continue;
    const rest = word.slice(stem.length);
    return [stem, ...(FIGURE_WORDS.at([rest], 0) ? [rest] : [])].map((each) => ({ ...token, word: each }));
  }

  const completions = mayBeUnfinished ? completionsOf(catalogue, word) : [];
  if (completions.length > 1) return [{ ...token, meant: completions }];
  if (completions.length === 0 && /^\d/.test(word)) return [token];
  const meant = [completions, slipsOf(catalogue, word), saidAs(word)].find((words) => words.length > 0);
  return [meant ? { ...token, word: meant[0] as string, meant } : token];
}

/** Replaces each word that neither the vocabulary nor any salon has with what it was probably meant to be. */
export function correct(
  catalogue: Catalogue,
  tokens: readonly Token[],
  shortestStart = SHORTEST_START,
): Token[] {
  const words = tokens.map(({ word }) => word);
  let phraseEnd = 0;
  return tokens.flatMap((token, at) => {
    // Half of a phrase need be no word by itself: "indira nagar" is Indiranagar.
    for (const book of [catalogue.gazetteer, LINE_WORDS]) {
      const length = book.at(words, at)?.length ?? 0;
      if (length > 1) phraseEnd = Math.max(phraseEnd, at + length);
    }
    if (at < phraseEnd) return [token];

    const isStart = tokens.length === 1 || (at === tokens.length - 1 && token.word.length >= shortestStart);
    return corrected(catalogue, token, isStart && !/^\d/.test(token.word));
  });
}
