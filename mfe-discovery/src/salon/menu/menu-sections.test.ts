import { expect, it } from 'vitest';
import { menuSections } from './menu-sections';

it("puts the usual categories first, then the salon's own, then Other", () => {
  const menu = ['Other', 'Ayurveda', 'Facial', 'Haircut', 'Facial'].map((category, id) => ({ id, category }));
  const sections = menuSections(menu).map(({ category, services }) => [
    category,
    services.map(({ id }) => id),
  ]);
  expect(sections).toEqual([
    ['Haircut', [3]],
    ['Facial', [2, 4]],
    ['Ayurveda', [1]],
    ['Other', [0]],
  ]);
});
