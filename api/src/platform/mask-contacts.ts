// Hides phone numbers and e-mail addresses in typed text, and spares the figures of colour formulas and dates.
// It does not ask whether a number is a valid phone, since a mistyped one still gives most of itself away.

const MASK = '•••••';

/** The shortest local number. */
const PHONE_DIGITS = 7;
const MOBILE_DIGITS = 10;

const SINGLE_WORDS =
  'zero oh one two three four five six seven eight nine double ' +
  'shunya sunya ek do teen tin char chaar panch paanch chhe che chah chhah cheh saat sat aath ath nau ' +
  'शून्य जीरो ज़ीरो एक दो दोन तीन चार पांच पाँच पाच छह छः छे छै सहा सात आठ नौ नऊ डबल';
const TENS_WORDS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const PAIR_WORDS =
  'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen triple hundred';

const anyOf = (words: string): string =>
  `(?<![\\p{L}\\p{M}])(?:${words.replaceAll(' ', '|')})(?![\\p{L}\\p{M}])`;

/** A digit of any script or style, or the letter O typed for a zero. */
const FIGURE = '\\p{N}|(?<=\\p{N}o{0,4})o(?![a-np-z])|(?<![a-z])o(?=\\p{N})';
const WORD = anyOf(`${SINGLE_WORDS} ${TENS_WORDS} ${PAIR_WORDS}`);
const DIGIT = `(?:${FIGURE}|${WORD})`;
/** Anything but a letter can stand between the digits of a number, and so can an x. */
const GAP = '(?:[^\\p{L}\\p{N}]|x(?![a-z]))*';

const RUN = new RegExp(`(?:\\+ ?)?${DIGIT}(?:${GAP}${DIGIT})*`, 'giu');
const DIGITS = new RegExp(DIGIT, 'giu');
/** Words that stand for two digits. "Ninety eight" is two in all, and so is "ninety". */
const TWO_DIGITS = new RegExp(
  `${anyOf(PAIR_WORDS)}|${anyOf(TENS_WORDS)}(?![ -]+${anyOf(SINGLE_WORDS)})`,
  'giu',
);
/** Half of a mobile number, whatever stands between it and the other half. */
const LONG_GROUP = new RegExp(`(?:(?:${FIGURE})[\\p{M}\\p{Cf}]*){5}`, 'iu');

const alone = (pattern: string): RegExp => new RegExp(`(?<!\\d[./:-]?)(?:${pattern})(?![./:-]?\\d)`, 'g');
const [DAY, MONTH, YEAR] = ['(?:0?[1-9]|[12]\\d|3[01])', '(?:0?[1-9]|1[0-2])', '(?:19|20)\\d\\d'];
const DATE = alone(`${DAY}([./-])${MONTH}\\1(?:${YEAR}|[23]\\d)|${YEAR}-${MONTH}-${DAY}`);
/** A shade such as 6.35 or 7/1, a ratio such as 1:1.5, or a time. */
const SHADE = '(?:1[0-2]|\\d)[./-]\\d{1,2}|\\d:\\d(?:\\.\\d)?|[012]?\\d:[0-5]\\d';
const SHADES = alone(SHADE);
const MIXTURE = alone(`(?:${SHADE})(?: ?[+&] ?(?:${SHADE}))+`);

const AT = '(?:[@＠﹫]|[([]at[)\\]])';
const DOT = '(?:\\.| dot | ?[([]dot[)\\]] ?)';
const EMAIL = new RegExp(
  [
    `[^\\s@,;:(<]{1,64}(?:${AT}\\p{L}[\\p{L}\\p{N}-]*|\\s?${AT}\\s?[\\p{L}\\p{N}-]+(?=${DOT}\\p{L}))(?:${DOT}[\\p{L}\\p{N}-]+)*`,
    `[^\\s,;:(<]{1,64}(?: at | at the rate | ?${AT} ?)(?:gmail|yahoo|hotmail|outlook|rediffmail|icloud)(?:${DOT}\\p{L}+)*`,
    `[^\\s,;:(<]{1,64} at [\\p{L}\\p{N}-]+(?:${DOT}(?:com|co|in|org|net)\\b)+`,
  ].join('|'),
  'giu',
);

function digitsIn(text: string): number {
  return (text.match(DIGITS)?.length ?? 0) + (text.match(TWO_DIGITS)?.length ?? 0);
}

function mayBePhone(run: string): boolean {
  const undated = run.replace(DATE, ' ').replace(MIXTURE, ' ');
  return (
    LONG_GROUP.test(run) ||
    digitsIn(undated) >= MOBILE_DIGITS ||
    digitsIn(undated.replace(SHADES, ' ')) >= PHONE_DIGITS
  );
}

export function maskContacts<Text extends string | null>(text: Text): Text;
export function maskContacts(text: string | null): string | null {
  return text?.replace(EMAIL, MASK).replace(RUN, (run) => (mayBePhone(run) ? MASK : run)) ?? null;
}
