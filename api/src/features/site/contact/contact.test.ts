import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { at, MONDAY, TUESDAY, useTestApi } from '../../../testing/test-api';

const api = useTestApi();

const MESSAGE = {
  name: 'Tara',
  email: 'tara@example.com',
  topic: 'booking',
  message: 'Where is my booking?',
};
const send = (fields) => api.visitor().post('/api/contact-messages', { ...MESSAGE, ...fields });

async function messagesFrom(email, view = 'open') {
  const admin = await api.signIn('admin');
  const messages = await ok(admin.get(`/api/admin/messages?view=${view}`));
  return messages.filter((message) => message.email === email);
}

test("an admin reads a visitor's message as it was written", async () => {
  const written = { name: 'तारा भट्ट', message: '<b>नमस्ते</b> 💅\nA second line' };
  const { status, body } = await send({ ...written, email: ' Bhatt@Example.com ' });
  expect([status, body]).toEqual([201, { id: expect.any(Number) }]);
  expect(await messagesFrom('bhatt@example.com')).toEqual([
    {
      ...written,
      id: body.id,
      email: 'bhatt@example.com',
      topic: 'booking',
      created_at: at(MONDAY, '09:00'),
      handled_at: null,
    },
  ]);
});

test.each([
  ['name', ' ', 'Name is required'],
  ['email', 'tara', 'Invalid email address'],
  ['topic', 'constructor', 'Please choose a topic'],
  ['message', 'Hello', 'Message must be at least 10 characters'],
  ['message', 'x'.repeat(4001), 'Message must be at most 4000 characters'],
])('a bad %s is refused on its field', async (field, value, error) => {
  expect(await send({ [field]: value })).toMatchObject({ status: 400, body: { errors: { [field]: error } } });
});

test('a message that is sent again is stored once', async () => {
  const email = 'twice@example.com';
  expect(await ok(send({ email }))).toEqual(await ok(send({ email })));
  expect(await messagesFrom(email)).toHaveLength(1);
});

test('one address can leave five unanswered messages in a day', async () => {
  const email = 'often@example.com';
  for (const count of [1, 2, 3, 4, 5]) await ok(send({ email, message: `Message number ${count}` }));
  expect(await send({ email })).toMatchObject({ status: 429, body: { code: 'too_many_messages' } });
  api.setTime(TUESDAY, '09:00');
  expect((await send({ email })).status).toBe(201);
});

test('an admin marks a message as handled, once, and can open it again', async () => {
  const email = 'handled@example.com';
  const admin = await api.signIn('admin');
  const { id } = await ok(send({ email }));
  const mark = (handled) => ok(admin.put(`/api/admin/messages/${id}/handled`, { handled }));

  await mark(true);
  api.setTime(TUESDAY, '11:00');
  await mark(true);
  expect(await messagesFrom(email)).toEqual([]);
  expect(await messagesFrom(email, 'handled')).toMatchObject([{ id, handled_at: at(MONDAY, '09:00') }]);

  await mark(false);
  expect(await messagesFrom(email)).toMatchObject([{ id, handled_at: null }]);
  expect((await admin.put('/api/admin/messages/9999/handled', { handled: true })).status).toBe(404);
});
