import { DAY_MS, HOUR_MS, MINUTE_MS } from '@nikhaar/contract';
import { expect, onTestFinished, test } from 'vitest';
import { createCaller, ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { newMobile, usePhones } from '../../../testing/phones';
import { PASSWORD } from '../../../testing/registered';
import { withPassword, withSecondFactor } from '../../../testing/second-factor';
import { serveApi } from '../../../testing/serve';

const { api, meta, deliver, codeFor, byPhone } = await usePhones();

const enter = (phone, code, fields) =>
  api.visitor().put('/api/auth/phone', { phone, code, name: 'Meera Nair', ...fields });
const refusal = async (answer) => (await answer).body.code;
const otherThan = (code, by = 1) => String((Number(code) + by) % 1e6).padStart(6, '0');
const verify = async (person, phone, fields) =>
  person.put('/api/user/phone', { phone, code: await codeFor(phone), current_password: PASSWORD, ...fields });

async function siteWith(env) {
  const site = await serveApi({ ...api.env, ...env }, () => api.now);
  onTestFinished(site.close);
  return createCaller(site.url);
}
const without = (prefix) =>
  Object.fromEntries(Object.keys(api.env).flatMap((name) => (prefix.test(name) ? [[name, '']] : [])));

test('P1: a number, the code and a name are all that a booking takes', async () => {
  const salon = await openSalon(api);
  const meera = api.visitor();
  expect((await meera.post('/api/auth/phone', { phone: '091234 56780' })).status).toBe(204);
  const [{ code, mobiles }] = (await deliver()).sms;
  expect(mobiles).toBe('919123456780');

  const typed = { phone: '+९१ ९१२३४-५६७८०', code: `${code.slice(0, 3)} ${code.slice(3)}` };
  expect(await refusal(meera.put('/api/auth/phone', typed))).toBe('name_required');
  const user = await ok(meera.put('/api/auth/phone', { ...typed, name: 'Meera Nair', role: 'admin' }));
  expect(user).toMatchObject({ role: 'customer', email: '', phone: '+919123456780', phone_verified: true });
  expect((await salon.book(meera, '11:00')).status).toBe(201);
  expect((await byPhone('9123456780', { name: 'Somebody Else' })).user).toEqual(user);
});

test('P2: the right code after five wrong ones, a used one, an old one and that of another number are refused', async () => {
  const [guessed, used, late, other] = [newMobile(), newMobile(), newMobile(), newMobile()];
  const code = await codeFor(guessed);
  for (let by = 1; by <= 5; by++)
    expect(await refusal(enter(guessed, otherThan(code, by)))).toBe('wrong_phone_code');
  expect(await refusal(enter(guessed, code))).toBe('too_many_guesses');

  const once = await codeFor(used);
  expect(await refusal(enter(other, once))).toBe('wrong_phone_code');
  await ok(enter(used, once));
  expect(await refusal(enter(used, once))).toBe('wrong_phone_code');

  const old = await codeFor(late);
  api.now += 10 * MINUTE_MS;
  expect(await refusal(enter(late, old))).toBe('wrong_phone_code');
});

test('sending again does not reset the count of guesses, and an hour does', async () => {
  const phone = newMobile();
  for (let guess = 0; guess < 5; guess++) await enter(phone, otherThan(await codeFor(phone)));
  api.now += HOUR_MS - 1;
  const code = await codeFor(phone);
  expect(await refusal(enter(phone, code))).toBe('too_many_guesses');
  api.now += 1;
  await ok(enter(phone, code));
});

test('of guesses sent at once to two servers five are looked at, and one code makes one account', async () => {
  const second = await siteWith({});
  const race = (phone, codes) =>
    Promise.all(
      codes.map((code, index) =>
        index % 2 ? enter(phone, code) : second.put('/api/auth/phone', { phone, code, name: 'Meera' }),
      ),
    );
  const [guessed, shared] = [newMobile(), newMobile()];
  const code = await codeFor(guessed);
  const guesses = await race(
    guessed,
    Array.from({ length: 30 }, (_, index) => otherThan(code, index + 1)),
  );
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(5).fill(400), ...Array(25).fill(429)]);

  const entries = await race(shared, Array(4).fill(await codeFor(shared)));
  expect(entries.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400]);
  expect(await api.db('users').where('phone', shared)).toHaveLength(1);
});

test.each(['022 2345 6789', '+1 415 555 2671', '98765', 'call me'])('no code goes to %s', async (phone) => {
  const { status, body } = await api.visitor().post('/api/auth/phone', { phone });
  expect([status, Object.keys(body.errors)]).toEqual([400, ['phone']]);
  expect(await api.db('outbox')).toEqual([]);
});

test('sends are limited by number, and by the budget of the site', async () => {
  const site = await siteWith({ RATE_LIMITS: 'on', PHONE_CODES_PER_DAY: '6' });
  const send = (phone) => site.post('/api/auth/phone', { phone });
  const phone = newMobile();
  for (let sent = 0; sent < 5; sent++) {
    expect([(await send(phone)).status, (await send(phone)).status]).toEqual([204, 429]);
    api.now += 30_000;
  }
  expect(await refusal(send(phone))).toBe('too_often');
  await ok(send(newMobile()));
  expect(await refusal(send(newMobile()))).toBe('codes_used_up');
  // Only the latest code of each number is still sent.
  expect((await deliver()).sms).toHaveLength(2);
});

test('one address can ask for a hundred codes in an hour', async () => {
  const site = await siteWith({ RATE_LIMITS: 'on' });
  api.now += 2 * DAY_MS;
  for (let sent = 0; sent < 100; sent++) await ok(site.post('/api/auth/phone', { phone: newMobile() }));
  expect(await refusal(site.post('/api/auth/phone', { phone: newMobile() }))).toBe('too_often');
});

test("a code opens no account that has only typed the number, and no stylist's", async () => {
  for (const role of ['salon_owner', 'admin', 'customer']) {
    const phone = newMobile();
    const typist = await api.signIn(role, { phone });
    expect((await byPhone(phone)).user.id).not.toBe(typist.user.id);
  }

  const salon = await openSalon(api);
  const { token } = await ok(salon.owner.post(`/api/staff/${salon.member.id}/stylist-invitations`));
  const stylist = await byPhone();
  const accept = () => stylist.post(`/api/stylist-links/${token}`);
  expect(await refusal(accept())).toBe('no_password');
  await ok(stylist.put('/api/user/password', { password: PASSWORD }));
  await ok(accept());
  expect((await enter(stylist.user.phone, await codeFor(stylist.user.phone))).status).toBe(403);
});

test('a code skips neither a second factor nor a suspension', async () => {
  const phone = newMobile();
  const person = await withSecondFactor(api);
  await ok(verify(person, phone));
  const code = await codeFor(phone);
  expect(await refusal(enter(phone, code))).toBe('code_required');
  expect(await refusal(enter(phone, code, { second_factor_code: otherThan(person.code()) }))).toBe(
    'wrong_code',
  );
  expect((await ok(enter(phone, code, { second_factor_code: person.code() }))).id).toBe(person.user.id);

  const admin = await api.signIn('admin');
  const { user } = await byPhone();
  await ok(admin.put(`/api/admin/users/${user.id}/suspension`, { suspended: true }));
  expect(await refusal(enter(user.phone, await codeFor(user.phone)))).toBe('suspended');
});

test('an account verifies a number with its password, and loses it by typing another', async () => {
  const [person, phone] = [await withPassword(api), newMobile()];
  expect((await verify(person, phone, { current_password: 'not-the-password' })).status).toBe(400);
  expect(await ok(verify(person, phone))).toMatchObject({ phone, phone_verified: true });
  expect((await byPhone(phone)).user.id).toBe(person.user.id);
  expect(await refusal(verify(person, (await byPhone()).user.phone))).toBe('phone_taken');

  expect((await ok(person.put('/api/user', { phone: newMobile() }))).phone_verified).toBeUndefined();
  expect((await byPhone(phone)).user.id).not.toBe(person.user.id);
});

test('an account with no address or password works everywhere', async () => {
  const [meera, admin] = [await byPhone(), await api.signIn('admin')];
  const { phone, id } = meera.user;
  await ok(meera.put('/api/user', { name: 'Meera N', email: '', phone }));
  expect((await meera.put('/api/user', { phone: null })).status).toBe(400);
  expect((await meera.post('/api/user/verification')).status).toBe(400);
  expect(await ok(meera.get('/api/user/account'))).toMatchObject({ email: '', has_password: false });
  expect((await ok(meera.get('/api/user/export'))).account).toMatchObject({ email: '', phone });
  expect(await ok(admin.get(`/api/admin/users?search=${phone.slice(3)}`))).toMatchObject([{ id, email: '' }]);

  const next = newMobile();
  await ok(verify(meera, next, { current_password: undefined }));
  expect((await ok(meera.put('/api/user', { email: 'meera@example.com' }))).email).toBe('meera@example.com');
  await ok(meera.post('/api/user/close', {}));
  expect((await byPhone(next)).user.id).not.toBe(id);
});

test('a code goes in the language asked for, and by WhatsApp on request with the SMS behind it', async () => {
  const send = (fields) => ok(api.visitor().post('/api/auth/phone', { phone: newMobile(), ...fields }));
  await send({ language: 'hi' });
  await send({ language: 'mr' });
  expect((await deliver()).sms.map(({ template }) => template).sort()).toEqual(['code', 'code-hi']);

  await send({ via: 'whatsapp' });
  const [{ to, template }] = (await deliver()).whatsapp;
  const [inBody, inButton] = template.components.map(({ parameters }) => parameters[0].text);
  expect(inButton).toBe(inBody);
  await ok(enter(to, inBody));

  meta.next = [130429];
  await send({ via: 'whatsapp' });
  expect(await deliver()).toMatchObject({ whatsapp: [], sms: [{ template: 'code' }] });
});

test('only a demo shows a code, to its page and its admin, and a site without a provider offers none', async () => {
  const [admin, phone] = [await api.signIn('admin'), newMobile()];
  const shown = `/api/auth/phone/demo-code?number=${phone.slice(3)}`;
  await ok(admin.post('/api/auth/phone', { phone }));
  const waiting = await ok(admin.get('/api/admin/outbox'));
  expect((await admin.get(shown)).status).toBe(404);
  const [{ code }] = (await deliver()).sms;
  expect(waiting[0].text).not.toContain(code);
  expect(String(await api.db('outbox').pluck('payload'))).not.toContain(code);

  const bare = await siteWith(without(/^(MSG91|WHATSAPP)/));
  expect((await ok(bare.get('/api/site'))).code_channels).toEqual([]);
  expect(await refusal(bare.post('/api/auth/phone', { phone }))).toBe('phone_not_configured');

  const demo = await siteWith({ ...without(/^(MSG91|WHATSAPP)/), DEMO: 'true' });
  await ok(demo.post('/api/auth/phone', { phone }));
  const demoCode = (await ok(demo.get(shown))).code;
  expect((await ok(demo.get('/api/admin/outbox', { Cookie: admin.cookie })))[0].text).toContain(demoCode);
  await ok(demo.put('/api/auth/phone', { phone, code: demoCode, name: 'Meera' }));
});

test('a salon can ask for a verified number, where the site can verify one', async () => {
  const salon = await openSalon(api);
  const typist = await api.signIn('customer', { phone: newMobile() });
  await ok(salon.book(typist, '10:00'));
  await ok(salon.owner.put(`/api/salons/${salon.id}`, { needs_verified_phone: true }));
  expect(await refusal(salon.book(typist, '11:00'))).toBe('phone_unverified');
  await ok(salon.book(await byPhone(), '11:00'));

  const bare = await siteWith(without(/^(MSG91|WHATSAPP)/));
  await ok(salon.book(Object.assign(bare, { cookie: typist.cookie }), '15:00'));
});
