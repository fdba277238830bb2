import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Catalogue } from './catalogue';

const CITIES = ['pune', 'agra', 'goa'];
const WORDS = ['lotus', 'neem', 'tulsi'];

const change = fc.record({
  id: fc.integer({ min: 1, max: 8 }),
  isListed: fc.boolean(),
  city: fc.constantFrom(...CITIES),
  name: fc.subarray(WORDS, { minLength: 1 }).map((words) => words.join(' ')),
  rating: fc.integer({ min: 3, max: 5 }),
  review_count: fc.integer({ min: 0, max: 2 }),
});

const listingOf = ({ isListed, ...salon }) => ({
  ...salon,
  ...{ name_key: salon.name, city_key: salon.city, address: '', category_text: '', menu: [] },
});

function contentsOf(catalogue) {
  const idsOf = (listings) => listings.map(({ id }) => id);
  return {
    cities: [...catalogue.cities.keys()].sort(),
    byWord: WORDS.map((word) => idsOf(catalogue.salonsWith('name', word)).sort()),
    orders: [undefined, ...CITIES].flatMap((city) =>
      ['rating', 'reviews', 'name'].flatMap((by) =>
        ['asc', 'desc'].map((direction) => [...catalogue.shelf(city).inOrder(by, direction)]),
      ),
    ),
  };
}

test('a catalogue that follows salons as they change, move and leave equals one that is read afresh', () => {
  fc.assert(
    fc.property(fc.array(change, { minLength: 10, maxLength: 30 }), (changes) => {
      const followed = new Catalogue();
      const listed = new Map();
      for (const each of changes) {
        if (each.isListed) listed.set(each.id, listingOf(each));
        else listed.delete(each.id);
        followed.replace([each.id], each.isListed ? [listed.get(each.id)] : []);

        const fresh = new Catalogue();
        fresh.replace([...listed.keys()], [...listed.values()]);
        expect(contentsOf(followed)).toEqual(contentsOf(fresh));
      }
    }),
    { seed: 7, numRuns: 30 },
  );
});
