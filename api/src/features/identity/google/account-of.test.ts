import { afterAll, expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { googleBrowser, googlePerson } from '../../../testing/google-browser';
import { startOpenIdProvider } from '../../../testing/servers/openid-provider';
import { useTestApi } from '../../../testing/test-api';

const provider = await startOpenIdProvider();
afterAll(provider.stop);
const api = useTestApi(provider.settings);
const signIn = (person, choices) => googleBrowser(api.url).signIn(person, choices);
const stored = (email) => api.db('users').where({ email });

test('a first sign-in makes an account with the chosen role, and no password', async () => {
  const person = googlePerson({
    email: 'Asha.Rao@Example.com',
    hd: 'example.com',
    name: 'आशा राव',
    picture: 'javascript:1',
  });
  expect(await signIn(person, { role: 'salon_owner' })).toMatchObject({
    google: 'signed_in',
    user: { username: 'asha.rao', name: 'आशा राव', role: 'salon_owner', photo_url: null },
  });
  expect(await stored('asha.rao@example.com')).toMatchObject([
    { google_subject: person.sub, email_verified_at: api.now, password_hash: null },
  ]);
});

test('the subject finds the account again, whatever the address and the role are by then', async () => {
  const person = googlePerson();
  const { user } = await signIn(person);
  const again = await signIn({ ...person, email: 'moved@example.com' }, { role: 'salon_owner' });
  expect(again.user).toEqual({ ...user, role: 'customer' });
});

test('a namesake gets another username, and a person without a name is called User', async () => {
  await signIn(googlePerson({ email: 'ravi@example.com' }));
  const { user } = await signIn(googlePerson({ email: 'ravi@example.org', name: undefined }));
  expect(user).toMatchObject({ username: expect.stringMatching(/^ravi\d+$/), name: 'User' });
});

test('two first sign-ins at once make one account', async () => {
  const person = googlePerson();
  const answers = await Promise.all([signIn(person), signIn(person)]);
  expect(answers.map(({ google }) => google)).toEqual(['signed_in', 'signed_in']);
  expect(await stored(person.email)).toHaveLength(1);
});

test.each([
  ['at Gmail', { email: 'joined@gmail.com' }],
  ['in a Workspace', { email: 'joined@example.com', hd: 'example.com' }],
])('an account is joined when it has verified an address %s', async (_, claims) => {
  const { user } = await api.signIn('salon_owner', { email: claims.email, email_verified_at: api.now });
  const person = googlePerson(claims);
  expect((await signIn(person)).user).toMatchObject({ id: user.id, name: user.name, role: 'salon_owner' });
  expect(await stored(user.email)).toMatchObject([{ google_subject: person.sub }]);
});

test.each([
  ['only Google has verified the address', { email_verified_at: null }, {}, 'email_taken'],
  ['Google does not host the address', {}, { hd: undefined }, 'email_taken'],
  ['the hosted domain is empty', {}, { hd: '' }, 'email_taken'],
  ['the address only ends like Gmail', { email: 'asha@notgmail.com' }, { hd: undefined }, 'email_taken'],
  [
    'the address only starts like Gmail',
    { email: 'asha@gmail.com.example' },
    { hd: undefined },
    'email_taken',
  ],
  ['only we have verified the address', {}, { email_verified: false }, 'unverified'],
  ['Google does not say', {}, { email_verified: undefined }, 'unverified'],
  ['it belongs to another Google account', { google_subject: 'another' }, {}, 'email_taken'],
  ['it is suspended', { suspended_at: 1 }, {}, 'suspended'],
  ['it is closed', { closed_at: 1 }, {}, 'closed'],
])('an account is not joined when %s', async (_, columns, claims, google) => {
  const { user } = await api.signIn('customer', { email_verified_at: api.now, ...columns });
  expect(await signIn(googlePerson({ email: user.email, hd: 'example.com', ...claims }))).toMatchObject({
    google,
    user: null,
  });
  expect(await stored(user.email)).toMatchObject([{ google_subject: user.google_subject }]);
});

test('an address that Google has not verified makes no account', async () => {
  const person = googlePerson({ email_verified: false });
  expect(await signIn(person)).toMatchObject({ google: 'unverified', user: null });
  expect(await stored(person.email)).toEqual([]);
});

test('an address that Google does not host makes an unverified account, which its real holder can claim', async () => {
  const stranger = googlePerson();
  const { email } = stranger;
  expect((await signIn(stranger)).google).toBe('signed_in');
  expect(await stored(email)).toMatchObject([{ email_verified_at: null }]);
  expect(await api.db('outbox').where('recipient', email).pluck('kind')).toEqual(['verify_email']);

  await ok(api.visitor().post('/api/password-reset', { email }));
  const { payload } = await api.db('outbox').where({ recipient: email, kind: 'password_reset' }).first();
  const [, token] = /token=(\w+)/.exec(payload);
  await ok(api.visitor().put('/api/password-reset', { token, password: 'jasmine-thursday' }));
  expect(await signIn(stranger)).toMatchObject({ google: 'email_taken', user: null });
});

test("a later sign-in verifies the account's address only if Google vouches for that very one", async () => {
  const person = googlePerson();
  async function verifiedAfter(claims) {
    await signIn({ ...person, ...claims });
    return (await stored(person.email).first()).email_verified_at;
  }
  expect(await verifiedAfter({})).toBeNull();
  expect(await verifiedAfter({ email: 'another@gmail.com' })).toBeNull();
  expect(await verifiedAfter({ hd: 'example.com', email_verified: false })).toBeNull();
  expect(await verifiedAfter({ hd: 'example.com' })).toBe(api.now);
});

test.each(['suspended', 'closed'])('a Google account that was %s stays out', async (state) => {
  const person = googlePerson();
  await signIn(person);
  await stored(person.email).update({ [`${state}_at`]: api.now });
  expect(await signIn(person)).toMatchObject({ google: state, user: null });
});
