import { expect, test } from 'vitest';
import { isBeingSetUp, setupSteps } from './setup-steps';

const fresh = {
  id: 7,
  role: 'owner',
  listing_status: 'pending',
  is_active: false,
  service_count: 0,
  images: [],
};
const listed = { ...fresh, listing_status: 'approved', is_active: true };
const done = (salon) => setupSteps(salon).map((step) => step.isDone);

test('with no salon, creating one is the only step that leads anywhere', () => {
  expect(setupSteps(undefined).map((step) => step.link?.label)).toEqual([
    'Create Salon',
    undefined,
    undefined,
    undefined,
  ]);
});

test('steps are ticked in whichever order they are done', () => {
  expect(done({ ...fresh, images: ['a.webp'] })).toEqual([true, false, true, false]);
  expect(done(listed)).toEqual([true, false, false, true]);
});

test('an owner who was turned down reads why', () => {
  const step = setupSteps({ ...fresh, listing_status: 'rejected', listing_note: 'No menu' }).at(-1);
  expect(step).toMatchObject({ text: 'Turned down: No menu', link: { label: 'Ask Again' } });
});

test('the checklist stays until customers can book, and is never for a desk login or a closed salon', () => {
  const salons = [
    fresh,
    listed,
    { ...listed, service_count: 1 },
    { ...fresh, role: 'desk' },
    { ...fresh, listing_status: 'closed' },
  ];
  expect(salons.map(isBeingSetUp)).toEqual([true, true, false, false, false]);
});
