import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { clockOf, dayOf, minuteOfDay } from '@nikhaar/contract';
import { beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../platform/config/config';
import { queueSms } from '../../platform/outbox/queue';
import { createCaller, ok } from '../../testing/caller';
import { grantPremium } from '../../testing/gift-cards';
import { emptyOutboxBeforeEach, useMail } from '../../testing/mail';
import { openDesk } from '../../testing/open-desk';
import { serveApi } from '../../testing/serve';
import { onLoopback } from '../../testing/servers/on-loopback';
import { at, MONDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';
import { reminderTimes } from './alarm-times';

const api = useTestApi();
const mail = useMail(api);
emptyOutboxBeforeEach(api);

const MOBILE = '98765 43210';
const PHONE_IDS = 'confirmed=T1, moved=T2, cancelled=T3, reminder=T4';
const LINK_IDS = PHONE_IDS.replaceAll('=T', '=L');
const SITE = 'https://salons.example';
const msg91 = { requests: [], reply: [], sms: undefined, linked: undefined };

beforeAll(async () => {
  const server = createServer(async (request, response) => {
    msg91.requests.push({ method: request.method, headers: request.headers, body: await json(request) });
    response.writeHead(msg91.reply[0]).end(msg91.reply[1]);
  });
  const host = await onLoopback(server);
  const access = { MSG91_URL: `http://${host}/api/v5/flow`, MSG91_AUTH_KEY: 'test-key' };
  msg91.sms = readConfig({ ...access, MSG91_TEMPLATES: PHONE_IDS }).sms;
  msg91.linked = (more) => {
    const { sms, publicUrl } = readConfig({
      ...access,
      MSG91_LINK_TEMPLATES: LINK_IDS,
      PUBLIC_URL: SITE,
      ...more,
    });
    return { sms, publicUrl };
  };
  return () => void server.close();
});

function accept() {
  msg91.reply = [200, '{"type":"success","message":"5e1e93ca"}'];
}
beforeEach(accept);

async function sentAt(day, time, settings = {}) {
  await mail.deliverAt(day, time, { sms: msg91.sms, ...settings });
  return msg91.requests.splice(0);
}
const templatesAt = async (...when) => (await sentAt(...when)).map(({ body }) => body.template_id);

async function openPremium(details) {
  const salon = await openDesk(api, details);
  await grantPremium(api, salon);
  return salon;
}

test('the request names a template, and no variable is longer than 30 characters', async () => {
  const salon = await openPremium({ name: 'गुलमोहर हेयर स्टूडियो एंड ब्यूटी पार्लर' });
  await ok(salon.walkIn('11:00', { phone: MOBILE }));
  const [{ method, headers, body }] = await sentAt(MONDAY, '09:00');
  expect(method).toBe('POST');
  expect(headers).toMatchObject({ authkey: 'test-key', 'content-type': 'application/json' });
  expect(body).toEqual({
    template_id: 'T1',
    short_url: '0',
    realTimeResponse: '1',
    recipients: [
      {
        mobiles: '919876543210',
        salon: 'गुलमोहर हेयर स्टूडियो एंड ब्यू',
        time: 'Wed, 9 Jan, 11:00 AM',
        phone: '022 2345 6789',
      },
    ],
  });
});

test.each([
  ["D'Souza's Cut & Curl, Café (9876543210)", 'DSouzas Cut and Curl Cafe'],
  ['गुलमोहर Salon No. 1', 'Salon No 1'],
  ['गुलमोहर हेयर स्टूडियो 2', 'your salon'],
])('the texts with a link hold only what typed variables accept, for %s', async (name, shown) => {
  const salon = await openPremium({ name });
  await ok(salon.walkIn('15:05', { phone: MOBILE }));
  const [{ body }] = await sentAt(MONDAY, '09:00', msg91.linked());
  expect(body.template_id).toBe('L1');
  expect(body.recipients).toEqual([
    {
      mobiles: '919876543210',
      salon: shown,
      day: 'Wed 9 Jan',
      hour: '3',
      minute: '05 PM',
      link: `${SITE}/sms?s=${salon.id}`,
    },
  ]);
});

test('the link of an online booking names the visit, and wins over the texts with a phone', async () => {
  const salon = await openPremium({ auto_confirm: true });
  const visit = await ok(salon.book(await api.signIn('customer', { phone: '+919876543211' }), '15:00'));
  const [{ body }] = await sentAt(MONDAY, '09:00', msg91.linked({ MSG91_TEMPLATES: PHONE_IDS }));
  const link = `${SITE}/sms?s=${salon.id}&v=${visit.id}`;
  expect(body).toMatchObject({ template_id: 'L1', recipients: [{ link }] });
});

test('an SMS is in Hindi where that text is registered, and otherwise in English', async () => {
  const salon = await openPremium({ auto_confirm: true });
  const customer = await api.signIn('customer', { phone: '+919876543211', language: 'hi' });
  const settings = msg91.linked({ MSG91_LINK_TEMPLATES: `${LINK_IDS}, confirmed_hi=H1` });
  const visit = await ok(salon.book(customer, '15:00'));
  const [{ body }] = await sentAt(MONDAY, '09:00', settings);
  const link = `${SITE}/hi/sms?s=${salon.id}&v=${visit.id}`;
  expect(body).toMatchObject({ template_id: 'H1', recipients: [{ link }] });

  await ok(salon.owner.put(`/api/appointments/${visit.id}/status`, { status: 'cancelled' }));
  expect(await templatesAt(MONDAY, '09:01', settings)).toEqual(['L3']);
});

test('an SMS that an earlier release queued goes by its own template, or fails saying why', async () => {
  const sms = { template: 'moved', variables: { salon: 'Gulmohar', time: 'Wed', phone: '022 2345 6789' } };
  const queue = () => queueSms(api.db, { kind: 'moved', to: '+919876543210' }, sms, api.now);
  await queue();
  expect(await templatesAt(MONDAY, '09:00', msg91.linked({ MSG91_TEMPLATES: PHONE_IDS }))).toEqual(['T2']);
  await queue();
  expect(await templatesAt(MONDAY, '09:00', msg91.linked())).toEqual([]);
  expect(await api.db('outbox').where('status', 'failed').pluck('last_error')).toEqual([
    expect.stringContaining('MSG91_TEMPLATES'),
  ]);
});

test('texts with a link need the address of the site', () => {
  expect(() => msg91.linked({ PUBLIC_URL: '' })).toThrow('MSG91_LINK_TEMPLATES needs PUBLIC_URL');
});

test('pages are told whether the site has an SMS provider', async () => {
  const withSms = await serveApi(
    { ...api.env, MSG91_AUTH_KEY: 'k', MSG91_TEMPLATES: PHONE_IDS },
    () => api.now,
  );
  onTestFinished(withSms.close);
  const sites = await Promise.all([api, withSms].map(({ url }) => ok(createCaller(url).get('/api/site'))));
  expect(sites.map(({ sends_sms }) => sends_sms)).toEqual([false, true]);
});

test('a move, each reminder and a cancellation have their own templates', async () => {
  const salon = await openPremium();
  const visit = await ok(salon.walkIn('11:00', { phone: MOBILE }));
  await sentAt(MONDAY, '09:00');
  await ok(salon.owner.put(`/api/appointments/${visit.id}`, { date: at(WEDNESDAY, '15:00') }));
  expect(await templatesAt(MONDAY, '09:00')).toEqual(['T2']);
  expect(await templatesAt(TUESDAY, '15:00')).toEqual(['T4']);
  expect(await templatesAt(WEDNESDAY, '13:00')).toEqual(['T4']);
  await salon.mark(visit, 'cancelled');
  expect(await templatesAt(WEDNESDAY, '13:00')).toEqual(['T3']);
});

test('nothing goes to a landline, to somebody who declined SMS, or from a salon without Premium', async () => {
  const salon = await openPremium({ auto_confirm: true });
  await ok(salon.walkIn('11:00', { phone: '022 2345 6780' }));
  await ok(salon.book(await api.signIn('customer', { phone: '+919876543211', wants_sms: false }), '15:00'));
  await ok((await openDesk(api)).walkIn('11:00', { phone: MOBILE }));
  expect(await sentAt(MONDAY, '09:00')).toEqual([]);
  expect(await sentAt(TUESDAY, '15:00')).toEqual([]);
});

test('reminders stop when Premium lapses, and a demo sends none', async () => {
  const salon = await openDesk(api);
  await grantPremium(api, salon, 1);
  await ok(salon.walkIn('11:00', { phone: MOBILE }));
  expect(await sentAt(MONDAY, '09:00', { demo: true })).toEqual([]);
  expect(await sentAt(TUESDAY, '11:00')).toEqual([]);
  expect(await api.db('outbox').where('channel', 'sms').pluck('status')).toEqual(['kept']);
});

test.each([
  [200, '{"type":"error","message":"Template not found"}', 'MSG91 answered 200: Template not found'],
  [401, '{"type":"error","message":"Authentication failure"}', 'MSG91 answered 401: Authentication failure'],
  [502, '<html>Bad Gateway</html>', 'MSG91 answered 502: no reason given'],
])('the reply %i %s is shown to admins, and the SMS is tried again', async (status, text, last_error) => {
  const salon = await openPremium();
  await ok(salon.walkIn('11:00', { phone: MOBILE }));
  msg91.reply = [status, text];
  await sentAt(MONDAY, '09:00');
  expect(await ok(salon.admin.get('/api/admin/outbox?view=waiting'))).toMatchObject([
    {
      last_error,
      text: expect.stringContaining('Gulmohar Hair Studio on Wed, 9 Jan, 11:00 AM is confirmed'),
    },
  ]);
  accept();
  expect(await templatesAt(MONDAY, '09:01')).toEqual(['T1']);
});

test.each([
  ['10:00', [`${TUESDAY} 10:00`, `${WEDNESDAY} 08:00`]],
  ['09:59', [`${TUESDAY} 09:59`, `${TUESDAY} 20:00`]],
  ['07:00', [`${MONDAY} 20:00`, `${TUESDAY} 20:00`]],
  ['21:00', [`${TUESDAY} 20:00`, `${WEDNESDAY} 19:00`]],
  ['23:00', [`${TUESDAY} 20:00`, `${WEDNESDAY} 20:00`]],
])('the reminders of a visit at %s keep out of the night', (time, expected) => {
  const times = reminderTimes(Date.parse(at(WEDNESDAY, time)));
  expect(times.map((each) => `${dayOf(each)} ${clockOf(minuteOfDay(each))}`)).toEqual(expected);
});

test('a reminder that an outage has left until night waits for the morning', async () => {
  const salon = await openPremium();
  await ok(salon.walkIn('19:00', { phone: MOBILE }));
  await sentAt(MONDAY, '09:00');
  expect(await templatesAt(TUESDAY, '23:00')).toEqual([]);
  expect(await templatesAt(WEDNESDAY, '08:00')).toEqual(['T4']);
});
