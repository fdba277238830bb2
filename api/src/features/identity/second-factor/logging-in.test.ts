import { MINUTE_MS } from '@nikhaar/contract';
import { afterAll, expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { googleBrowser, googlePerson } from '../../../testing/google-browser';
import { PASSWORD } from '../../../testing/registered';
import { withPassword, withSecondFactor } from '../../../testing/second-factor';
import { startOpenIdProvider } from '../../../testing/servers/openid-provider';
import { useTestApi } from '../../../testing/test-api';

const provider = await startOpenIdProvider();
afterAll(provider.stop);
const api = useTestApi({ ...provider.settings, RATE_LIMITS: 'off' });

const NEW_PASSWORD = { current_password: PASSWORD, password: 'jasmine-thursday' };
const refused = (code) => ({ status: 401, body: { code } });
const statuses = async (count, request) =>
  (await Promise.all(Array.from({ length: count }, request))).map(({ status }) => status).sort();

test.each(['customer', 'salon_owner', 'admin'])('the role %s needs both password and code', async (role) => {
  const { logIn, code, user } = await withSecondFactor(api, role);
  const browser = api.visitor();
  expect(await logIn({}, browser)).toMatchObject(refused('code_required'));
  expect(await logIn({ code: ' ' }, browser)).toMatchObject(refused('code_required'));
  expect(await logIn({ code: code(5) }, browser)).toMatchObject(refused('wrong_code'));
  expect(await logIn({ code: code(), password: 'a-wrong-one' }, browser)).toMatchObject(
    refused('wrong_credentials'),
  );
  expect(browser.cookie).toBe('');

  await ok(logIn({ code: code() }, browser));
  expect((await ok(browser.get('/api/user'))).id).toBe(user.id);
});

test('an account with no second factor logs in by its password, and a code is ignored', async () => {
  const { logIn } = await withPassword(api);
  expect([(await logIn()).status, (await logIn({ code: '123456' })).status]).toEqual([200, 200]);
});

test.each([
  ['in two groups', (code) => ` ${code.slice(0, 3)} ${code.slice(3)}\n`],
  ['with a hyphen and a mark of direction', (code) => `\u200e${code.slice(0, 3)}-${code.slice(3)}`],
  ['in Devanagari', (code) => code.replace(/\d/g, (digit) => '०१२३४५६७८९'[digit])],
  ['in full-width digits', (code) => code.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit])],
])('a code is read when typed %s', async (_, typed) => {
  const { logIn, code } = await withSecondFactor(api);
  expect((await logIn({ code: typed(code()) })).status).toBe(200);
});

test('a code with a digit missing is told so', async () => {
  const { logIn, code } = await withSecondFactor(api);
  expect((await logIn({ code: code().slice(1) })).body.errors.code).toMatch(/6 digits/);
});

test('a code works once, even when sent twice at once, and an older one not at all', async () => {
  const { logIn, code } = await withSecondFactor(api);
  expect((await logIn({ code: code(-1) })).body.message, 'the code that turned it on').toMatch(/been used/);
  expect(await statuses(2, () => logIn({ code: code(1) }))).toEqual([200, 401]);
  expect(await logIn({ code: code() })).toMatchObject(refused('wrong_code'));
});

test('a recovery code works once, however it is typed, and only for its own account', async () => {
  const [asha, bela] = [await withSecondFactor(api), await withSecondFactor(api)];
  const [first, second] = asha.recoveryCodes;
  expect(await bela.logIn({ code: first })).toMatchObject(refused('wrong_code'));
  expect(await statuses(2, () => asha.logIn({ code: first }))).toEqual([200, 401]);
  await ok(
    asha.logIn({ code: second.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l') }),
  );
  expect((await ok(asha.get('/api/user/second-factor'))).recovery_codes_left).toBe(8);
});

test('five wrong codes in a quarter of an hour, or thirty in a day, stop the right one too', async () => {
  const { logIn, code } = await withSecondFactor(api);
  for (let round = 1; round <= 6; round++) {
    expect(await statuses(7, () => logIn({ code: code(9) }))).toEqual([401, 401, 401, 401, 401, 429, 429]);
    expect((await logIn({ code: code() })).status).toBe(429);
    api.now += 15 * MINUTE_MS;
    expect((await logIn({ code: code() })).status).toBe(round < 6 ? 200 : 429);
  }
  api.now += 24 * 60 * MINUTE_MS;
  await ok(logIn({ code: code() }));
});

test('more right codes at once than the limit on wrong ones all get in', async () => {
  const { logIn, code, recoveryCodes } = await withSecondFactor(api);
  const codes = [code(), ...recoveryCodes];
  const answers = await Promise.all(codes.map((each) => logIn({ code: each })));
  expect(answers.map(({ status }) => status)).toEqual(Array(11).fill(200));
});

/** A browser that Google has sent back for an account with a second factor. */
async function backFromGoogle(claims = {}) {
  const google = googlePerson(claims);
  const details = { email: google.email, google_subject: claims.hd ? null : google.sub };
  const person = await withSecondFactor(api, 'customer', details);
  const browser = googleBrowser(api.url);
  return { person, browser, page: await browser.signIn(google, { redirect: '/profile/reviews' }) };
}

test.each([
  ['known', {}],
  ['joined just now', { hd: 'example.com' }],
])('a Google sign-in that is %s needs the code too, once', async (_, claims) => {
  const { person, browser, page } = await backFromGoogle(claims);
  expect(page).toEqual({ tab: 'login', step: 'code', redirect: '/profile/reviews', user: null });
  const copy = googleBrowser(api.url, new Map(browser.cookies));

  expect((await browser.sendCode(person.code(5))).status).toBe(401);
  expect((await googleBrowser(api.url).sendCode(person.code())).status).toBe(404);
  expect(await browser.user()).toBeNull();
  expect((await browser.sendCode(person.code())).status).toBe(200);
  expect((await browser.user()).id).toBe(person.user.id);
  expect((await copy.sendCode(person.code(1))).status).toBe(404);
});

test('wrong codes after Google and after the password share one count', async () => {
  const { person, browser } = await backFromGoogle();
  await statuses(5, () => browser.sendCode(person.code(5)));
  expect((await person.logIn({ code: person.code() })).status).toBe(429);
});

test.each([
  ['ten minutes', () => (api.now += 10 * MINUTE_MS)],
  ['a new password', (person) => ok(person.put('/api/user/password', NEW_PASSWORD))],
  ['a suspension', ({ user }) => api.db('users').where('id', user.id).update({ suspended_at: api.now })],
])('a Google sign-in that waits for its code ends with %s', async (_, happen) => {
  const { person, browser } = await backFromGoogle();
  await happen(person);
  expect((await browser.sendCode(person.code())).status).toBe(404);
});
