import { afterAll, expect, test } from 'vitest';
import { googleBrowser, googlePerson } from '../../testing/google-browser';
import { startOpenIdProvider } from '../../testing/servers/openid-provider';
import { useTestApi } from '../../testing/test-api';

const provider = await startOpenIdProvider();
afterAll(provider.stop);
const api = useTestApi(provider.settings);
const signIn = (person, choices) => googleBrowser(api.url).signIn(person, choices);
const stored = (email) => api.db('users').where({ email });

test('a first sign-in makes an account with the chosen role, and no password', async () => {
  const person = googlePerson({ email: 'Asha.Rao@Example.com', name: 'आशा राव', picture: 'javascript:1' });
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

test('an account is joined when both sides have verified the address', async () => {
  const { user } = await api.signIn('salon_owner', { email_verified_at: api.now });
  const person = googlePerson({ email: user.email });
  expect((await signIn(person)).user).toMatchObject({ id: user.id, name: user.name, role: 'salon_owner' });
  expect(await stored(user.email)).toMatchObject([{ google_subject: person.sub }]);
});

test.each([
  ['only Google has verified the address', { email_verified_at: null }, {}, 'email_taken'],
  ['only we have verified the address', {}, { email_verified: false }, 'unverified'],
  ['Google does not say', {}, { email_verified: undefined }, 'unverified'],
  ['it belongs to another Google account', { google_subject: 'another' }, {}, 'email_taken'],
  ['it is suspended', { suspended_at: 1 }, {}, 'suspended'],
  ['it is closed', { closed_at: 1 }, {}, 'closed'],
])('an account is not joined when %s', async (_, columns, claims, google) => {
  const { user } = await api.signIn('customer', { email_verified_at: api.now, ...columns });
  expect(await signIn(googlePerson({ email: user.email, ...claims }))).toMatchObject({ google, user: null });
  expect(await stored(user.email)).toMatchObject([{ google_subject: user.google_subject }]);
});

test('an address that Google has not verified makes no account', async () => {
  const person = googlePerson({ email_verified: false });
  expect(await signIn(person)).toMatchObject({ google: 'unverified', user: null });
  expect(await stored(person.email)).toEqual([]);
});

test.each(['suspended', 'closed'])('a Google account that was %s stays out', async (state) => {
  const person = googlePerson();
  await signIn(person);
  await stored(person.email).update({ [`${state}_at`]: api.now });
  expect(await signIn(person)).toMatchObject({ google: state, user: null });
});
