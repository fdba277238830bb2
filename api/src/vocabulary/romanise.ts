// Devanagari as a signboard would spell it in Latin letters. A letter-by-letter table alone gives "slun" for सलून,
// because a consonant carries an "a" that is not written, and that speech drops again in some places.
import anyAscii from 'any-ascii';

const LOANWORDS: Record<string, string> = {
  salon: 'सलून सैलून सलोन सॅलोन सलॉन सॅलॉन',
  beauty: 'ब्यूटी ब्युटी',
  parlour: 'पार्लर',
  hair: 'हेयर हेअर',
  studio: 'स्टूडियो स्टुडियो स्टुडिओ स्टूडिओ',
  unisex: 'यूनिसेक्स युनिसेक्स',
  ladies: 'लेडीज लेडिज',
  gents: 'जेंट्स जेन्ट्स',
  mens: 'मेंस मेन्स',
  makeup: 'मेकअप',
  family: 'फैमिली फॅमिली',
  new: 'न्यू',
  and: 'एंड अँड एण्ड ॲण्ड',
};
const ENGLISH_OF = new Map(
  Object.entries(LOANWORDS).flatMap(([english, spellings]) =>
    spellings.split(' ').map((spelling): [string, string] => [spelling, english]),
  ),
);

/** Where common spelling differs from the library's. */
const LETTERS: Record<string, string> = {
  च: 'ch',
  छ: 'chh',
  श: 'sh',
  ष: 'sh',
  ज़: 'z',
  फ़: 'f',
  ड़: 'd',
  ढ़: 'dh',
  'ृ': 'ri',
  ऋ: 'ri',
  'ॅ': 'a',
  ॲ: 'a',
};

const NUKTA = '\u093c';
const VIRAMA = '\u094d';
const WORD = /[\u0900-\u0963\u0972\u200c\u200d]+/g;
/** A consonant with its vowel sign or virama, or a vowel alone; and then a nasal sign. */
const SYLLABLE = /(?:([\u0915-\u0939]\u093c?)([\u093e-\u094d])?|([\u0904-\u0914\u0972]))([\u0901\u0902])?/g;

interface Syllable {
  consonant: string;
  vowel: string;
  isNasal: boolean;
  /** Its vowel is the unwritten "a". */
  isBare: boolean;
}

const latin = (letter = ''): string => LETTERS[letter] ?? anyAscii(letter.replace(NUKTA, ''));

function romaniseWord(word: string): string {
  const syllables = [...word.matchAll(SYLLABLE)].map(([, consonant, sign, vowel, nasal]): Syllable => {
    const written = sign === VIRAMA ? '' : latin(sign ?? vowel ?? 'अ');
    return {
      consonant: latin(consonant),
      vowel: written,
      isNasal: Boolean(nasal),
      isBare: !sign && !vowel && !nasal,
    };
  });
  // From the end, the "a" is silent in the last syllable and between two sounded ones, but never after a cluster.
  for (let at = syllables.length - 1; at > 0; at--) {
    const [before, own, next] = syllables.slice(at - 1, at + 2) as [Syllable, Syllable, Syllable?];
    if (own.isBare && before.vowel && (!next || (next.consonant && next.vowel))) own.vowel = '';
  }
  return syllables
    .map(({ consonant, vowel, isNasal }, at) => {
      const nasal = /^[pbm]/.test(syllables[at + 1]?.consonant ?? '') ? 'm' : 'n';
      return consonant + vowel + (isNasal ? nasal : '');
    })
    .join('');
}

/** Any text in ASCII. Other scripts go letter by letter. */
export function romanise(text: string): string {
  const spell = (word: string): string => ENGLISH_OF.get(word.replaceAll(NUKTA, '')) ?? romaniseWord(word);
  return anyAscii(text.normalize('NFD').replace(WORD, spell));
}
