import { PhraseBook } from './phrase-book';

/**
 * The words that stand around the numbers of a price, an hour or a date. Each has a sign of one letter, so that
 * the orders in which English, Hindi and Marathi put them can be written as patterns. A small letter comes before
 * its number and a capital after it: "after 5" is `ah`, and "5 baje ke baad" is `hclA`.
 */
// biome-ignore format: a table, one line to a sign
const SIGNS = {
  r: 'rs, inr, rupee, rupay, rupaye, rupaiye, rupya, rupiya, ru, bucks, रु, रू, रुपये, रुपए, रूपये, रुपया, रुपयांत, रुपयात, रुपयांच्या, रुपयों',
  k: 'k, thousand, hazar, hajar, हजार',
  s: 'hundred, sau, सौ',
  u: 'under, below, less than, lesser than, within, up to, max, maximum, budget, not more than, अंडर',
  U: 'or less, or below, and below, kam, kami, andar, niche, bhitar, aat, khali, कम, कमी, अंदर, नीचे, भीतर, आत, खाली, बजट',
  o: 'above, over, more than, minimum, starting',
  O: 'upar, zyada, jyada, jast, ऊपर, ज्यादा, जास्त',
  a: 'after, from, post',
  A: 'onward, baad, nantar, pasun, बाद, नंतर, पासून',
  b: 'before, till, until, by',
  B: 'tak, pehle, pahle, pahile, aadhi, paryant, तक, पहले, आधी, पर्यंत',
  w: 'between, bich, बीच, दरम्यान',
  t: 'to, and, se, te, से, ते',
  l: 'ke, ki, chya, peksha, of, के, की, च्या, पेक्षा',
  e: 'at, around, about',
  c: 'oclock, baje, bje, baja, vajta, vajata, wajta, vaje, बजे, बजा, वाजता, वाजे, वाजल्या',
  m: 'am',
  p: 'pm',
  y: 'st, nd, rd, th',
  Y: 'tarikh, tarik, tarkhela, तारीख, तारखेला',
  z: 'min, minute, hr, hour, ghanta, ghante, star, km, year, yr, मिनट, घंटा, घंटे',
};

const MONTHS = [
  'january, jan, जनवरी, जानेवारी',
  'february, feb, फरवरी, फेब्रुवारी',
  'march, mar, मार्च',
  'april, apr, अप्रैल, एप्रिल',
  'may, मई',
  'june, jun, जून',
  'july, jul, जुलाई, जुलै',
  'august, aug, अगस्त, ऑगस्ट',
  'september, sept, sep, सितंबर, सप्टेंबर',
  'october, oct, अक्टूबर, ऑक्टोबर',
  'november, nov, नवंबर, नोव्हेंबर',
  'december, dec, दिसंबर, डिसेंबर',
];

/** In these three tables, Marathi's spelling is the last. */
const NUMBERS = [
  'one, ek, एक',
  'two, do, don, दो, दोन',
  'three, teen, तीन',
  'four, char, चार',
  'five, panch, pach, पांच, पाच',
  'six, chhe, che, chah, saha, छह, छः, छे, सहा',
  'seven, saat, सात',
  'eight, aath, आठ',
  'nine, nau, नौ, नऊ',
  'ten, das, daha, दस, दहा',
  'eleven, gyarah, akra, ग्यारह, अकरा',
  'twelve, barah, bara, बारह, बारा',
];

/** Numbers with words of their own. */
const HALVES = { 'dedh, derh, deed, डेढ़, दीड': 1.5, 'dhai, adhai, adich, ढाई, अढ़ाई, अडीच': 2.5 };

/** What each adds to the number after it: "paune paanch" is 4¾. */
const FRACTIONS = {
  'sadhe, saade, साढ़े, साडे': 0.5,
  'sava, sawa, savva, सवा, सव्वा': 0.25,
  'paune, pavne, पौने, पावणे': -0.25,
};

export interface FigureWord {
  /** One of those above; `M` for a month, `f` for a fraction, or for a number written as a word: `g`, `H` with a fraction, and `n` in hundreds. */
  sign: string;
  value?: number;
}

export const FIGURE_WORDS = new PhraseBook<FigureWord>();
for (const [sign, phrases] of Object.entries(SIGNS)) FIGURE_WORDS.addSpelt(phrases, { sign });
for (const [index, phrases] of MONTHS.entries())
  FIGURE_WORDS.addSpelt(phrases, { sign: 'M', value: index + 1 });
for (const [phrases, value] of Object.entries(FRACTIONS))
  FIGURE_WORDS.addSpelt(phrases, { sign: 'f', value });

const inMarathi = (phrases: string): string => phrases.split(', ').at(-1) as string;

/** Marathi joins a number to its hundreds: पाचशे is 500. */
function addNumber(phrases: string, value: number, sign = 'g'): void {
  FIGURE_WORDS.addSpelt(phrases, { sign, value });
  FIGURE_WORDS.addSpelt(`${inMarathi(phrases)}शे`, { sign: 'n', value: value * 100 });
}

for (const [phrases, value] of Object.entries(HALVES)) addNumber(phrases, value);
for (const [index, phrases] of NUMBERS.entries()) {
  addNumber(phrases, index + 1);
  for (const [fraction, value] of Object.entries(FRACTIONS))
    addNumber(inMarathi(fraction) + inMarathi(phrases), index + 1 + value, 'H');
}
