import {
  enter,
  field,
  fill,
  find,
  ok,
  openSalon,
  PASSWORD,
  press,
  quickHashOf,
  see,
  seeAddress,
  seeIn,
  select,
  usePages,
  WEDNESDAY,
} from '@nikhaar/shell/testing';
import { beforeEach, expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);
let salon;
let visit;

beforeEach(async () => {
  salon = await openSalon(api);
  visit = await ok(salon.book(await api.signIn('customer', { name: 'Asha Rao' }), '11:00'));
});

it('names the visit that a closure strands, and asks before replacing the special day', async () => {
  await open(`/dashboard/salons/${salon.id}?tab=hours`, salon.owner);
  await press('Add Special Day');
  await fill('Date', WEDNESDAY);
  await press('Save');
  await see('1 upcoming visit to move or cancel');
  await find('link', /Asha Rao.*11:00 AM/);

  await press('Add Special Day');
  await fill('Date', WEDNESDAY);
  await select('On this day', /^Open/);
  await press('Save');
  await seeIn('dialog', 'Replace this special day?', 'Closed');
  await press('Go Back');
  expect(await field('Date')).toHaveValue(WEDNESDAY);
  expect(await ok(salon.owner.get(`/api/salons/${salon.id}/exceptions`))).toMatchObject([{ isOpen: false }]);

  await open('/dashboard', salon.owner);
  await see('1 upcoming visit to move or cancel');
});

it('asks before adding leave in the past', async () => {
  await open('/dashboard/team', salon.owner);
  await press(/^Add Leave/);
  await fill('First day', '2030-01-04');
  await fill('Last day', '2030-01-05');
  await press('Save Leave');
  await seeIn('dialog', 'Add leave in the past?', 'Add Leave');
  await press('Add Leave');
  await see('Leave added');
});

it('says that closing down cancels the visit, and does', async () => {
  await open(`/dashboard/salons/${salon.id}?tab=listing`, salon.owner);
  await press('Close Down Salon');
  await see('1 upcoming visit will be cancelled');
  await press('Close Down');
  await find('button', 'Ask for Approval Again');
  expect(await ok(salon.owner.get(`/api/appointments/${visit.id}`))).toMatchObject({ status: 'cancelled' });
});

it('tells an owner what closing their account ends, and closes it on the right password', async () => {
  await api
    .db('users')
    .where('id', salon.owner.user.id)
    .update({ password_hash: await quickHashOf(PASSWORD) });
  await open('/dashboard/settings', salon.owner);
  await press('Close Account');
  await see('Gulmohar Hair Studio will close down.');
  await see('1 upcoming appointment will be cancelled.');
  await enter('Your Password', 'not-the-password');
  await see('That is not your current password');
  await enter('Your Password', PASSWORD);

  await see('Account closed');
  await seeAddress('/');
  expect((await api.visitor().get(`/api/salons/${salon.id}`)).status).toBe(404);
});
