/** Words that people add to a search, and that say nothing about which salon they want. */
export const FILLER_WORDS = new Set(
  'a and at beauty best for in me near nearby parlor parlors parlour parlours salon salons saloon the &'.split(
    ' ',
  ),
);

/** Each row is one meaning. A search for any of its words finds the others. */
const SAME_MEANING = [
  ['haircut', 'hair cut', 'hair-cut', 'haircuts', 'cutting'],
  ['makeup', 'make up', 'make-up'],
  ['color', 'colour', 'coloring', 'colouring', 'dye'],
  ['mehndi', 'mehendi', 'mehandi', 'mehendhi', 'henna', 'मेहंदी'],
  ['threading', 'eyebrow', 'eyebrows'],
  ['beard', 'barber', 'shave', 'shaving'],
  ['bridal', 'bride', 'wedding', 'dulhan', 'shaadi'],
  ['massage', 'maalish', 'malish'],
  ['champi', 'head massage'],
  ['facial', 'facials', 'cleanup', 'clean up', 'clean-up'],
  ['eyelash', 'eye lash', 'lashes'],
  ['nail', 'nails'],
  ['wax', 'waxing'],
];

const MEANINGS = new Map(SAME_MEANING.flatMap((words) => words.map((word) => [word, words])));

export const EVERYDAY_WORDS: readonly string[] = [...FILLER_WORDS, ...MEANINGS.keys()];

export function meaningOf(word: string): readonly string[] | undefined {
  return MEANINGS.get(word);
}
