import { field, fill, find, ok, openTill, press, see, select, usePages } from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

async function fillIn(name) {
  await fill('Salon Name', name);
  await fill('Address', '7 Baner Road');
  await fill('City', 'Pune');
  await fill('Phone', '98765 43210');
}

it('starts a branch as a copy, keeps what was typed, and asks for a prefix of its own', async () => {
  const { id, owner, read } = await openTill(api);
  await ok(owner.put(`/api/salons/${id}`, { amenities: ['Rooftop seating'], auto_confirm: true }));
  await open('/dashboard/salons/new', owner);
  await fill('Description', 'Our second branch, in Baner.');
  await select('Start with', /^A copy of/);
  await find('button', 'Rooftop seating', { pressed: true });
  expect(await field('Description')).toHaveValue('Our second branch, in Baner.');

  await fillIn('Gulmohar Baner');
  await fill('Bill prefix', 'gh');
  await press('Create Salon');
  await see('Choose another prefix');
  await fill('Bill prefix', 'gb');
  await press('Create Salon');
  await see('Salon created');

  const [, branch] = await read('my-salons');
  expect(document.cookie).toContain(`=${branch.id}`);
  expect(branch).toMatchObject({
    name: 'Gulmohar Baner',
    amenities: ['Rooftop seating'],
    auto_confirm: true,
  });
  expect((await read(`salons/${branch.id}/tax`)).next_number).toBe('GB/29-30/00001');
  expect(await read(`salons/${branch.id}/products`)).toMatchObject([{ name: 'Serum', stock: 0 }]);
});

it('forgets the copy and its prefix when the owner goes back to an empty salon', async () => {
  const { owner, read } = await openTill(api);
  await open('/dashboard/salons/new', owner);
  await select('Start with', /^A copy of/);
  await fill('Bill prefix', 'GB');
  await select('Start with', 'An empty salon');
  expect(await field('Description')).toHaveValue('');

  await fillIn('Neem Spa');
  await fill('Description', 'Massages and nothing else.');
  await press('Create Salon');
  await see('Salon created');
  expect(await read(`salons/${(await read('my-salons'))[1].id}/services`)).toEqual([]);
});
