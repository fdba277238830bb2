import { MINUTE_MS } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { grantPremium } from '../../../testing/gift-cards';
import { openDesk } from '../../../testing/open-desk';
import { newMobile, usePhones } from '../../../testing/phones';
import { at, TUESDAY, WEDNESDAY } from '../../../testing/test-api';

const { api, meta, deliver, byPhone } = await usePhones();
const NOTHING = { whatsapp: [], sms: [] };

/** Meera has agreed to WhatsApp, and booked 11:00 at a Premium salon. Nothing has been sent yet. */
async function booked(fields = {}) {
  const salon = await openDesk(api, { auto_confirm: true });
  await grantPremium(api, salon);
  const meera = await byPhone(newMobile(), { wants_whatsapp: true, ...fields });
  const visit = await ok(salon.book(meera, '11:00'));
  const outbox = async () =>
    (await ok(salon.admin.get('/api/admin/outbox'))).find(({ via }) => via === 'WhatsApp');
  const move = (time) => ok(salon.owner.put(`/api/appointments/${visit.id}`, { date: at(WEDNESDAY, time) }));
  return { salon, meera, phone: meera.user.phone, visit, outbox, move };
}

async function reminder() {
  await deliver();
  api.setTime(TUESDAY, '11:00');
  return (await deliver()).whatsapp[0];
}

const textsOf = ({ template }) =>
  template.components.flatMap(({ parameters }) => parameters.map(({ text }) => text));

test("a confirmation goes by WhatsApp alone, in the person's language, or in English until that is approved", async () => {
  const { salon, phone, visit, move } = await booked({ language: 'hi' });
  const { whatsapp, sms } = await deliver();
  expect(sms).toEqual([]);
  expect(whatsapp).toMatchObject([
    { to: phone, template: { name: 'nikhaar_confirmed', language: { code: 'hi' } } },
  ]);
  expect(textsOf(whatsapp[0])).toEqual([
    'Gulmohar Hair Studio',
    'बुध, 9 जनवरी, सुबह 11:00',
    `hi/sms?s=${salon.id}&v=${visit.id}`,
  ]);

  meta.unapproved = ['nikhaar_moved hi'];
  await move('15:00');
  expect((await deliver()).whatsapp).toMatchObject([
    { template: { name: 'nikhaar_moved', language: { code: 'en' } } },
  ]);
});

test('P7: a reminder that is accepted and then reported undeliverable, again and again, brings one SMS', async () => {
  const { outbox, phone } = await booked();
  const message = await reminder();
  expect(await Promise.all([1, 2, 3].map(() => meta.report(message, 'failed')))).toEqual([200, 200, 200]);
  await meta.report(message, 'sent');
  expect(await deliver()).toMatchObject({
    whatsapp: [],
    sms: [{ template: 'reminder', mobiles: phone.slice(1) }],
  });
  await meta.report(message, 'failed');
  expect(await deliver()).toEqual(NOTHING);
  expect(await outbox()).toMatchObject({
    status: 'failed',
    fell_back: true,
    can_retry: false,
    last_error: expect.stringContaining('131026'),
  });
});

test('a refusal in the reply brings the SMS at once, and a limit on rate only after three tries', async () => {
  const { move } = await booked();
  meta.next = [131026];
  expect((await deliver()).sms).toMatchObject([{ template: 'confirmed' }]);

  await move('15:00');
  meta.next = [130429, 130429, 130429];
  for (const minutes of [1, 2]) {
    expect(await deliver()).toEqual(NOTHING);
    api.now += minutes * MINUTE_MS;
  }
  expect((await deliver()).sms).toMatchObject([{ template: 'moved' }]);
});

test('a failure that is reported before the reply stays a failure', async () => {
  const { outbox } = await booked();
  meta.next = [(message) => meta.report(message, 'failed')];
  expect((await deliver()).sms).toHaveLength(1);
  expect((await outbox()).status).toBe('failed');
});

test('after a lost reply, a report stops the message from going twice', async () => {
  const { outbox } = await booked();
  meta.next = ['lose'];
  const [message] = (await deliver()).whatsapp;
  expect((await outbox()).status).toBe('waiting');
  for (const status of ['read', 'sent', 'failed', 'delivered']) await meta.report(message, status);
  api.now += 10 * MINUTE_MS;
  expect(await deliver()).toEqual(NOTHING);
  expect(await outbox()).toMatchObject({ status: 'sent', delivery: 'read', channel: 'sms' });
});

test('a late failure brings no SMS about a time that has changed, or to somebody who declined SMS', async () => {
  const { meera, move } = await booked();
  const [confirmation] = (await deliver()).whatsapp;
  await ok(meera.put('/api/user/channels', { wants_sms: false }));
  await move('15:00');
  for (const message of [confirmation, ...(await deliver()).whatsapp]) await meta.report(message, 'failed');
  expect(await deliver()).toEqual(NOTHING);
});

test('a webhook with a wrong signature, or about another number, changes nothing', async () => {
  const { outbox } = await booked();
  const [message] = (await deliver()).whatsapp;
  expect(await meta.report(message, 'failed', { secret: 'another' })).toBe(403);
  expect((await api.visitor().post('/api/whatsapp/webhook', {})).status).toBe(403);
  expect(await meta.report(message, 'failed', { number: '999' })).toBe(200);
  expect(await meta.post({ statuses: [null, { status: 'new' }], messages: 'odd' })).toBe(200);
  expect(await outbox()).toMatchObject({ status: 'sent', delivery: null });

  const ask = (token) =>
    api.visitor().get(`/api/whatsapp/webhook?hub.mode=subscribe&hub.challenge=158&hub.verify_token=${token}`);
  expect([(await ask('test-verify-token')).body, (await ask('guess')).status]).toEqual(['158', 403]);
});

test('Confirm tells the desk once, and only of the time that the reminder named', async () => {
  const { salon, visit, move } = await booked();
  const message = await reminder();
  const listed = async () => (await ok(salon.owner.get(`/api/salons/${salon.id}/reminders`)))[0];
  await meta.tapConfirm(message);
  await meta.tapConfirm(message);
  expect(await listed()).toMatchObject({ coming: true, sent_by_site: true });
  await move('15:00');
  await meta.tapConfirm(message);
  expect(await listed()).toMatchObject({ coming: false, sent_by_site: false });
  expect(await salon.history(visit)).toEqual(['booked', 'confirmed', 'attendance_confirmed', 'moved']);
});

test.each(['STOP', ' stop! ', 'बंद करें'])(
  '%s is obeyed until START, in whichever order they arrive',
  async (word) => {
    const { meera, phone, move } = await booked();
    await meta.say(phone, word, api.now + 2000);
    await meta.say(phone, 'start', api.now + 1000);
    expect(await deliver()).toEqual(NOTHING);
    expect((await ok(meera.get('/api/user/account'))).wants_whatsapp).toBe(false);
    await move('15:00');
    expect((await deliver()).whatsapp).toEqual([]);

    await meta.say(phone, 'START', api.now + 3000);
    await meta.say(phone, word, api.now + 2000);
    await meta.say(phone, 'Which bus stop is it near?', api.now + 4000);
    await move('16:00');
    expect((await deliver()).whatsapp).toHaveLength(1);
  },
);

test('nothing goes without consent or without Premium, and the desk cannot overrule STOP', async () => {
  const [salon, phone] = [await openDesk(api), newMobile()];
  const { client_id } = await ok(salon.walkIn('10:00', { phone }));
  const agree = (whatsapp_agreed) => salon.owner.put(`/api/clients/${client_id}/reach`, { whatsapp_agreed });
  const sentFor = async (time) => {
    await ok(salon.walkIn(time, { phone }));
    const { whatsapp, sms } = await deliver();
    return [whatsapp.length, sms.length];
  };
  await ok(agree(true));
  expect(await sentFor('11:00')).toEqual([0, 0]);
  await grantPremium(api, salon);
  expect(await sentFor('12:00')).toEqual([1, 0]);
  await ok(agree(false));
  expect(await sentFor('15:00')).toEqual([0, 1]);
  await meta.say(phone, 'STOP', api.now);
  expect((await agree(true)).body.code).toBe('whatsapp_stopped');

  const typist = await api.signIn('customer', { phone: newMobile() });
  expect((await typist.put('/api/user/channels', { wants_whatsapp: true })).body.code).toBe(
    'phone_unverified',
  );
});

test('a bill goes with its private link, which no admin sees', async () => {
  const { salon, visit, outbox } = await booked();
  await deliver();
  const sale = {
    client_id: (await ok(salon.owner.get(`/api/appointments/${visit.id}`))).client_id,
    lines: [{ service_id: visit.service_id }],
    payments: [{ method: 'cash', amount: 500 }],
  };
  await ok(salon.owner.post(`/api/salons/${salon.id}/sales`, sale, { 'Idempotency-Key': 'bill' }));
  expect((await outbox()).link.path).toBeNull();
  const [message] = (await deliver()).whatsapp;
  const [, total, path] = textsOf(message);
  const token = path.replace('bill/', '');
  expect([total, (await ok(api.visitor().get(`/api/bills/${token}`))).total]).toEqual(['₹500', 500]);
  await meta.report(message, 'failed');
  expect((await deliver()).sms).toMatchObject([
    { template: 'bill', link: `https://salons.example/sms?b=${token}` },
  ]);
});

test('when WhatsApp is no longer set up, its messages go by SMS', async () => {
  await booked();
  expect((await deliver({ ...api.config, whatsapp: undefined })).sms).toHaveLength(1);
});

test("the desk ticks off tomorrow's reminders, and a move takes the tick back", async () => {
  const salon = await openDesk(api);
  const marathi = (await byPhone(newMobile(), { language: 'mr' })).user.phone;
  const visit = await ok(salon.walkIn('11:00', { name: 'Asha & Co', phone: marathi }));
  await ok(salon.walkIn('15:00', { name: 'Tara', phone: '022 2345 6780' }));
  await salon.mark(await ok(salon.walkIn('17:00')), 'cancelled');
  const list = () => ok(salon.owner.get(`/api/salons/${salon.id}/reminders`));
  expect(await list()).toEqual([]);

  api.setTime(TUESDAY, '18:00');
  await ok(salon.owner.put(`/api/appointments/${visit.id}/reminded`, { reminded: true }));
  const [first, ...others] = await list();
  expect(new URL(first.whatsapp_url).searchParams.get('text')).toMatch(/^नमस्कार Asha & Co, .*सकाळी 11:00/);
  expect([first, ...others]).toMatchObject([{ reminded: true }, { reminded: false, whatsapp_url: null }]);
  await ok(salon.owner.put(`/api/appointments/${visit.id}`, { date: at(WEDNESDAY, '12:00') }));
  expect((await list())[0].reminded).toBe(false);
});
