import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { grantPremium } from '../../testing/gift-cards';
import { useMail } from '../../testing/mail';
import { openDesk } from '../../testing/open-desk';
import { at, THURSDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const mail = useMail(api);

// `permissions.test.ts` looks for a client's notes in the answer of every call to every role.
test("a client's notes are in no message, calendar file, bill or download of theirs", async () => {
  const desk = await openDesk(api);
  await grantPremium(api, desk);
  const person = { name: 'Asha Rao', phone: '+919876543210' };
  const written = { ...person, email: 'asha@example.com', notes: 'Allergic to PPD' };
  const { id } = await ok(desk.owner.post(`/api/salons/${desk.id}/clients`, written));
  const customer = await api.signIn('customer', person);
  const online = await ok(desk.book(customer, '11:00'));
  const atDesk = await ok(desk.walkIn('15:00', { client_id: id }));
  expect((await ok(desk.owner.get(`/api/appointments/${online.id}`))).client_id).toBe(id);

  const mails = await mail.deliver();
  await desk.mark(online, 'confirmed');
  await ok(desk.owner.put(`/api/appointments/${atDesk.id}`, { date: at(THURSDAY, '15:00') }));
  mails.push(...(await mail.deliver()), ...(await mail.deliverAt(TUESDAY, '12:00')));
  api.setTime(WEDNESDAY, '12:00');
  await desk.mark(online, 'completed');
  await desk.mark(atDesk, 'cancelled');
  mails.push(...(await mail.deliverAt(WEDNESDAY, '14:00')));

  const texts = mails.flatMap(({ text, html, attachments }) => [
    ...[text, html],
    ...attachments.map(({ content }) => String(content)),
  ]);
  texts.push(...(await api.db('outbox').where('channel', 'sms').pluck('payload')));
  const ofVisit = ['', '/bill', '/calendar.ics'].map((part) => `/api/appointments/${online.id}${part}`);
  for (const path of [...ofVisit, '/api/appointments/customer', '/api/user/export']) {
    texts.push(JSON.stringify(await ok(customer.get(path))));
  }
  expect(mails.map(({ to }) => to.text)).toEqual(
    expect.arrayContaining([written.email, customer.user.email]),
  );
  expect(texts.filter((text) => text.includes('PPD'))).toEqual([]);
});
