import { expect, test } from 'vitest';
import { createRandom } from '../../demo/random';
import { Catalogue } from './catalogue';
import { hasTerms, termsOf, withTerms } from './search-terms';

const WORDS = [
  'hair',
  'cut',
  'haircut',
  'chair',
  'cuticle',
  'make',
  'up',
  'make-up',
  'spa',
  'मेहंदी',
  '560001',
];

test('the index finds what reading every text would, as salons come, change and go', () => {
  const random = createRandom(7);
  const textOf = (count, gaps) =>
    Array.from({ length: count }, () => random.pick(WORDS) + random.pick(gaps)).join('');
  const catalogue = new Catalogue();
  let found = 0;

  for (let round = 0; round < 500; round++) {
    const id = random.between(1, 6);
    const listing = { id, menu: [], search_text: textOf(4, [' ', ' ', '\n', ', ']) };
    catalogue.replace([id], round % 4 ? [listing] : []);
    const { listings } = catalogue;
    const terms = termsOf(catalogue, textOf(random.between(1, 2), [' ']).slice(random.between(0, 1)));

    const expected = listings.filter(({ search_text }) => hasTerms(search_text, terms));
    expect(withTerms(catalogue, listings, terms)).toEqual(expected);
    expect(new Set(catalogue.words.keys())).toEqual(
      new Set(listings.flatMap(({ search_text }) => search_text.match(/[\p{L}\p{M}]{4,}/gu) ?? [])),
    );
    found += expected.length;
  }
  expect(found).toBeGreaterThan(200);
});
