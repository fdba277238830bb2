import { once } from 'node:events';
import { createServer } from 'node:net';
import { MINUTE_MS } from '@nikhaar/contract';
import { expect, onTestFinished, test } from 'vitest';
import { ok } from '../../testing/caller';
import { emptyOutboxBeforeEach, linkOf, useMail } from '../../testing/mail';
import { openDesk } from '../../testing/open-desk';
import { onLoopback } from '../../testing/servers/on-loopback';
import { MONDAY, THURSDAY, useTestApi } from '../../testing/test-api';
import { LEASE_MS } from './deliver';

const api = useTestApi();
const mail = useMail(api);
emptyOutboxBeforeEach(api);

/** Settings for a mail server that takes each connection and does `greet` with it. */
async function brokenServer(greet = (socket) => socket.end('421 Out of order\r\n')) {
  const server = createServer(greet);
  const host = await onLoopback(server);
  onTestFinished(() => void server.close());
  const url = `smtp://${host}`;
  return { server, settings: { mail: { url, from: 'hello@example.com' } } };
}

/** One confirmation waits in the outbox, and nothing else. */
async function openScene(person = {}) {
  const salon = await openDesk(api, { auto_confirm: true });
  await ok(salon.owner.put('/api/user/channels', { wants_email: false }));
  await api.db('outbox').delete();
  const customer = await api.signIn('customer', person);
  return {
    ...salon,
    customer,
    visit: await ok(salon.book(customer, '15:00')),
    outbox: (view = 'all') => ok(salon.admin.get(`/api/admin/outbox?view=${view}`)),
    retry: ({ id }) => salon.admin.put(`/api/admin/outbox/${id}/retry`),
  };
}

test('a mail server that is down is tried ever less often, and an admin retries what failed', async () => {
  const { settings } = await brokenServer();
  const scene = await openScene();
  await api.db('visit_alarms').delete();

  const waits = [];
  for (;;) {
    await mail.deliver(settings);
    const [waiting] = await scene.outbox('waiting');
    if (!waiting) break;
    expect(await mail.deliver()).toEqual([]);
    waits.push((Date.parse(waiting.due_at) - api.now) / MINUTE_MS);
    api.now = Date.parse(waiting.due_at);
  }
  expect(waits).toEqual([1, 2, 5, 15, 30, 60, 120, 240, 480]);
  const [failed] = await scene.outbox('failed');
  expect(failed).toMatchObject({ can_retry: true, last_error: expect.stringContaining('421 Out of order') });

  await ok(scene.retry(failed));
  await ok(scene.retry(failed));
  expect(await mail.deliver()).toHaveLength(1);
  expect(await scene.outbox()).toMatchObject([{ status: 'sent', last_error: null, can_retry: false }]);
  expect((await scene.retry(failed)).status).toBe(409);
});

test('while a mail server hangs a visit can be cancelled, and its confirmation never follows', async () => {
  const { server, settings } = await brokenServer(() => {});
  const scene = await openScene();
  const delivery = mail.deliver(settings);
  const [socket] = await once(server, 'connection');

  await scene.mark(scene.visit, 'cancelled');
  await ok(scene.walkIn('15:00'));
  socket.destroy();
  await delivery;

  const mails = await mail.deliverAt(MONDAY, '10:00');
  expect(mails.map(({ subject }) => subject.split(':')[0])).toEqual(['Appointment cancelled']);
  expect((await scene.outbox()).map(({ status }) => status)).toEqual(['sent', 'withdrawn']);
});

test('of several workers that find a message due, one sends it', async () => {
  await openScene();
  const mails = await Promise.all([mail.deliver(), mail.deliver(), mail.deliver()]);
  expect(mails.flat()).toHaveLength(1);
});

test("a message in a stalled worker's hands is left alone until its lease runs out", async () => {
  const { server, settings } = await brokenServer(() => {});
  const scene = await openScene();
  const stalled = mail.deliver(settings);
  const [socket] = await once(server, 'connection');

  api.now += LEASE_MS - 1;
  expect(await mail.deliver()).toEqual([]);
  api.now += 1;
  expect(await mail.deliver()).toHaveLength(1);

  socket.destroy();
  await stalled;
  expect(await scene.outbox()).toMatchObject([{ status: 'sent', last_error: null }]);
});

test('an address that is refused fails at once, and cannot be retried after the visit', async () => {
  const scene = await openScene({ email: 'unknown@example.com' });
  await mail.deliver();
  const [failed] = await scene.outbox('failed');
  expect(failed.last_error).toContain('No such mailbox');
  api.setTime(THURSDAY, '09:00');
  expect((await scene.retry(failed)).status).toBe(409);
});

test.each([
  ['a demo', { demo: true }],
  ['a site with no mail server', { mail: undefined }],
])('%s sends nothing, and keeps the message to be read', async (_, settings) => {
  const scene = await openScene();
  expect(await mail.deliver(settings)).toEqual([]);
  expect(await mail.deliver()).toEqual([]);
  expect(await scene.outbox('kept')).toMatchObject([
    {
      recipient: scene.customer.user.email,
      text: expect.stringContaining('Haircut with Meher'),
      link: { path: `/profile/appointments/${scene.visit.id}` },
    },
  ]);
});

test('a secret link is hidden from admins, and is not stored once it has gone', async () => {
  const scene = await openScene();
  await mail.deliver();
  await ok(api.visitor().post('/api/password-reset', { email: scene.customer.user.email }));
  const waiting = await scene.outbox('waiting');
  expect(waiting[0].link).toEqual({ label: 'Choose a New Password', path: null });

  const token = linkOf((await mail.deliver())[0]).searchParams.get('token');
  expect(token).toHaveLength(64);
  expect(JSON.stringify([waiting, await api.db('outbox')])).not.toContain(token);
});
