import { expect, test } from 'vitest';
import { salonCategoryOf, serviceCategoriesFor } from './taxonomy';

test.each([
  ['Haircut & Styling', ['Haircut', 'Hair Styling']],
  ['haircut and styling', ['Haircut', 'Hair Styling']],
  ['hair-colouring', ['Hair Coloring']],
  ['SKINCARE', ['Facial']],
  ['Makeup', ['Makeup', 'Bridal']],
  ['Eyelashes', ['Eyelashes']],
  ['mehndi', ['Mehndi']],
  ['Nails', ['Manicure', 'Pedicure']],
  ['Hair', ['Haircut', 'Hair Coloring', 'Hair Styling', 'Beard']],
  ['Tattoo', ['Tattoo']],
])('a search for %s looks for %j', (name, categories) => {
  expect(serviceCategoriesFor(name)).toEqual(categories);
});

test("a salon's menu puts it under the listing's chips", () => {
  const categories = ['Beard', 'pedicure', 'Massage', 'Bridal', 'Other', 'Tattoo'];
  expect(categories.map(salonCategoryOf)).toEqual(['Hair', 'Nail', 'Spa', 'Makeup', null, null]);
});
