import { eventually, field, fill, ok, press, see, usePages } from '@nikhaar/shell/testing';
import { expect, it } from 'vitest';
import { routes } from '../routes';

const { api, open } = usePages(routes);

async function received(email) {
  const admin = await api.signIn('admin');
  const messages = await ok(admin.get('/api/admin/messages'));
  return messages.filter((message) => message.email === email);
}

async function write(email) {
  await fill('Name', 'Tara Bhatt');
  await fill('Email', email);
  await fill('Message', 'What does <b>Premium</b> cost?');
  await press('Send Message');
}

it('names what is missing, then sends a message on the topic in the address', async () => {
  await open('/contact?topic=premium');
  expect(await field('Topic')).toHaveValue('premium');
  await press('Send Message');
  await see('Name is required');
  expect(await field('Name')).toBeInvalid();

  await write('tara@example.com');
  await see('Message sent');
  await eventually(() => expect(document.activeElement.textContent).toMatch(/^Message sent/));
  expect(await received('tara@example.com')).toMatchObject([
    { name: 'Tara Bhatt', topic: 'premium', message: 'What does <b>Premium</b> cost?' },
  ]);
});

it('keeps a message through a dead connection and a lost answer, and sends it once', async () => {
  const network = await open('/contact?topic=premium');
  await field('Name');
  network.isDown = true;
  await write('offline@example.com');
  await see('We could not reach the server');

  Object.assign(network, { isDown: false, losesNextWrite: true });
  await press('Send Message');
  await see('This may be saved already');
  await press('Send Message');
  await see('Message sent');
  expect(await received('offline@example.com')).toHaveLength(1);
});
