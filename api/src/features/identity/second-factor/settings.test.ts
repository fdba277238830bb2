import { DAY_MS } from '@nikhaar/contract';
import { URI } from 'otpauth';
import { expect, test } from 'vitest';
import { createCaller, ok } from '../../../testing/caller';
import { PASSWORD } from '../../../testing/registered';
import { codeAt, enrol, withPassword, withSecondFactor } from '../../../testing/second-factor';
import { readEveryRow } from '../../../testing/snapshot';
import { at, MONDAY, useTestApi } from '../../../testing/test-api';
import { eraseClosedAccounts } from '../../closing/erase-account';
import { resetSecondFactor } from './change';

const api = useTestApi();
const PATH = '/api/user/second-factor';
const confirmed = { current_password: PASSWORD };
const refusedFor = (field) => ({ status: 400, body: { errors: { [field]: expect.any(String) } } });

async function noticesTo({ user }) {
  const notices = await api
    .db('outbox')
    .where({ recipient: user.email, kind: 'security_notice' })
    .orderBy('id');
  return notices.map(({ payload }) => JSON.parse(payload).subject);
}

test("the QR code's address holds the typed key, whatever the username is", async () => {
  const person = await withPassword(api, 'customer', { username: 'आशा: R&B?', username_key: 'asha' });
  const { key, uri } = await ok(person.post(`${PATH}/key`));
  expect(key).toMatch(/^[A-Z2-7]{32}$/);
  expect(URI.parse(uri)).toMatchObject({ issuer: 'Nikhaar', digits: 6, period: 30, secret: { base32: key } });
  expect(decodeURIComponent(new URL(uri).pathname)).toBe('/Nikhaar:आशा R&B?');
  expect((await ok(person.post(`${PATH}/key`))).key).not.toBe(key);
});

test('turning it on needs the password and a code from the app', async () => {
  const person = await withPassword(api);
  const { key } = await ok(person.post(`${PATH}/key`));
  const turnOn = (fields) => person.put(PATH, { ...confirmed, key, code: codeAt(key, api.now), ...fields });

  expect(await turnOn({ current_password: undefined })).toMatchObject(refusedFor('current_password'));
  expect(await turnOn({ current_password: 'a-wrong-one' })).toMatchObject(refusedFor('current_password'));
  expect(await turnOn({ code: codeAt(key, 0) })).toMatchObject(refusedFor('code'));
  expect(await turnOn({ key: 'AAAA', code: codeAt('AAAA', api.now) })).toMatchObject(refusedFor('key'));
  expect(await ok(person.get(PATH))).toEqual({ turned_on_at: null, recovery_codes_left: 0, required: false });

  expect(new Set((await ok(turnOn())).recovery_codes).size).toBe(10);
  expect(await ok(person.get(PATH))).toMatchObject({
    turned_on_at: at(MONDAY, '09:00'),
    recovery_codes_left: 10,
  });
});

test('an account with no password must set one first', async () => {
  const person = await api.signIn('customer');
  const { key } = await ok(person.post(`${PATH}/key`));
  expect(await person.put(PATH, { ...confirmed, key, code: codeAt(key, api.now) })).toMatchObject({
    status: 409,
    body: { code: 'no_password' },
  });
});

test('turning it on ends every session that began without it', async () => {
  const person = await withPassword(api);
  const [laptop, copy] = [api.visitor(), createCaller(api.url, person.cookie)];
  await ok(person.logIn({}, laptop));
  await enrol(api, person);
  const answers = await Promise.all([person, laptop, copy].map((each) => each.get('/api/user')));
  expect(answers.map(({ status }) => status)).toEqual([200, 401, 401]);
});

test('a new phone, or new recovery codes, leave the old ones worthless', async () => {
  const person = await withSecondFactor(api);
  const moved = await enrol(api, person);
  expect(await person.post('/api/user/recovery-codes', {})).toMatchObject(refusedFor('current_password'));
  const { recovery_codes } = await ok(person.post('/api/user/recovery-codes', confirmed));

  for (const code of [person.code(), person.recoveryCodes[0], moved.recoveryCodes[0]])
    expect((await person.logIn({ code })).status).toBe(401);
  for (const code of [moved.code(), recovery_codes[0]]) await ok(person.logIn({ code }));
  expect(await noticesTo(person)).toEqual([
    'Two-step verification was turned on',
    'Your authenticator app was changed',
    'You have new recovery codes',
    'A recovery code was used',
  ]);
});

test('turning it off needs the password, and is told once', async () => {
  const person = await withSecondFactor(api, 'salon_owner', { wants_email: false });
  const wrong = { current_password: 'a-wrong-one' };
  expect(await person.post(`${PATH}/off`, wrong)).toMatchObject(refusedFor('current_password'));
  expect((await person.logIn()).status).toBe(401);

  for (const _ of [1, 2]) await ok(person.post(`${PATH}/off`, confirmed));
  await ok(person.logIn());
  expect(await ok(person.get(PATH))).toMatchObject({ turned_on_at: null, recovery_codes_left: 0 });
  expect((await person.post('/api/user/recovery-codes', confirmed)).status).toBe(409);
  expect(await noticesTo(person)).toEqual([
    'Two-step verification was turned on',
    'Two-step verification was turned off',
  ]);
});

test('the database holds no recovery code, and the data download no secret', async () => {
  const person = await withSecondFactor(api);
  const data = await ok(person.get('/api/user/export'));
  expect(data.second_factor).toEqual({ turned_on_at: at(MONDAY, '09:00'), recovery_codes_left: 10 });
  expect(JSON.stringify(data)).not.toContain(person.key);
  const everything = JSON.stringify([data, await readEveryRow(api.db)]).replaceAll('-', '');
  for (const code of person.recoveryCodes) expect(everything).not.toContain(code.replaceAll('-', ''));
});

test('erasure removes the key and the recovery codes', async () => {
  const person = await withSecondFactor(api);
  await ok(person.post('/api/user/close', confirmed));
  await eraseClosedAccounts(api.db, api.now, api.now + DAY_MS);
  expect(JSON.stringify(await readEveryRow(api.db))).not.toContain(person.key);
  expect(await api.db('recovery_codes').where('user_id', person.user.id)).toEqual([]);
});

test("an operator's reset turns it off, ends the sessions and tells the user", async () => {
  const person = await withSecondFactor(api, 'admin');
  expect(await resetSecondFactor(api.db, person.user.email.toUpperCase(), api.now)).toBe(
    person.user.username,
  );
  expect((await person.get('/api/user')).status).toBe(401);
  await ok(person.logIn());
  expect((await noticesTo(person)).at(-1)).toBe('Two-step verification was reset');

  await expect(resetSecondFactor(api.db, person.user.username, api.now)).rejects.toThrow(
    'has no second factor',
  );
  await expect(resetSecondFactor(api.db, 'nobody', api.now)).rejects.toThrow('No account');
});
