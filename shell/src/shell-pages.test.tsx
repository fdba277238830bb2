import { expect, it } from 'vitest';
import { fill, find, openSalon, PASSWORD, press, see, seeAddress, usePages, withPassword } from '../testing';
import { SHELL_PAGES } from './routes';

const { api, open } = usePages(SHELL_PAGES);

async function logIn(username, password) {
  await fill('Username', username);
  await fill('Password', password);
  await press('Login');
}

it('names each mistake, then signs a customer in', async () => {
  const { user } = await withPassword(api, 'customer', { name: 'Asha Rao' });
  await open('/auth');
  await logIn('ab', '123');
  await see('Username must be at least 3 characters');
  await see('Password must be at least 6 characters');

  await logIn(user.username, 'not-the-password');
  await see('Login failed');
  expect((await find('alert')).textContent).toBe('Invalid username or password');

  await logIn(user.username, PASSWORD);
  await see('Welcome back, Asha Rao!');
  await seeAddress('/profile');
});

it('does not follow a redirect to another site', async () => {
  const { user } = await withPassword(api);
  await open('/auth?redirect=//elsewhere.example/');
  await logIn(user.username, PASSWORD);
  await seeAddress('/profile');
});

it("leads from an SMS's link to the salon's phone, without a login", async () => {
  await open(`/sms?s=${(await openSalon(api)).id}&v=7`);
  expect(await find('link', 'Call 022 2345 6789')).toHaveAttribute('href', 'tel:+912223456789');
  expect(await find('link', 'View or Change It Online')).toHaveAttribute('href', '/profile/appointments/7');
});
