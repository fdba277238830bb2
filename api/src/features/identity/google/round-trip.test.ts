import { MINUTE_MS } from '@nikhaar/contract';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../../platform/config/config';
import { googleBrowser, googlePerson } from '../../../testing/google-browser';
import { serveApi } from '../../../testing/serve';
import { startOpenIdProvider } from '../../../testing/servers/openid-provider';
import { useTestApi } from '../../../testing/test-api';

const provider = await startOpenIdProvider();
afterAll(provider.stop);
const api = useTestApi(provider.settings);
const CHOICES = { role: 'salon_owner', redirect: '/book/7?service=3&time=10%3A30' };

/** A second API on the same database, with connections and memory of its own. */
async function anotherServer(settings = {}) {
  const server = await serveApi({ ...api.env, ...settings }, () => api.now);
  onTestFinished(server.close);
  return server;
}

describe('starting', () => {
  test('asks for a code with PKCE, a state and a nonce, to be sent to the public address', async () => {
    const { url } = await anotherServer({ PUBLIC_URL: 'https://salons.example' });
    const response = await googleBrowser(url).start();

    expect(Object.fromEntries(new URL((await response.json()).url).searchParams)).toMatchObject({
      response_type: 'code',
      redirect_uri: 'https://salons.example/api/auth/google/callback',
      code_challenge_method: 'S256',
      state: expect.stringMatching(/^.{43}$/),
      nonce: expect.stringMatching(/^.{43}$/),
    });
    expect(response.headers.get('Set-Cookie')).toMatch(/samesite=lax; secure; httponly/);
  });

  test("signs nobody in on the caller's word", async () => {
    const { user } = await api.signIn('customer');
    const browser = googleBrowser(api.url);
    await browser.start({ email: user.email, name: user.name, firebaseUid: 'any' });
    expect(await browser.user()).toBeNull();
  });

  test.each([{ role: 'admin' }, { redirect: 'https://other.example' }, { redirect: '//other.example' }])(
    'refuses %j',
    async (choices) => expect((await googleBrowser(api.url).start(choices)).status).toBe(400),
  );

  test('says that Google is not available when it is not set up, or does not answer', async () => {
    const message = 'Google authentication is not available. Please try again later.';
    for (const [settings, status] of [
      [{ GOOGLE_CLIENT_ID: '', GOOGLE_CLIENT_SECRET: '', GOOGLE_ISSUER: '' }, 404],
      [{ GOOGLE_ISSUER: `${provider.settings.GOOGLE_ISSUER}/missing` }, 503],
    ]) {
      const response = await googleBrowser((await anotherServer(settings)).url).start();
      expect([response.status, await response.json()]).toMatchObject([status, { message }]);
    }
  });
});

describe('coming back', () => {
  test('keeps the role and the way back, whether consent was given or denied', async () => {
    const signIn = (person) => googleBrowser(api.url).signIn(person, CHOICES);
    expect(await signIn(googlePerson())).toMatchObject({ google: 'signed_in', ...CHOICES });
    expect(await signIn(null)).toMatchObject({ google: 'denied', user: null, ...CHOICES });
  });

  test('works once, on whichever server it reaches first', async () => {
    const servers = [await anotherServer(), await anotherServer()];
    const browser = googleBrowser(api.url);
    const { pathname, search } = await browser.consent(googlePerson());
    const replay = ({ url }) => googleBrowser(url, new Map(browser.cookies)).finish(pathname + search);

    const pages = await Promise.all([...servers, ...servers].map(replay));

    expect(pages.map(({ google }) => google).sort()).toEqual(['expired', 'expired', 'expired', 'signed_in']);
    expect((await replay(api)).google).toBe('expired');
  });

  test('is too late after ten minutes', async () => {
    const browser = googleBrowser(api.url);
    const callback = await browser.consent(googlePerson());
    api.now += 10 * MINUTE_MS;
    expect((await browser.finish(callback)).google).toBe('expired');
  });

  test("another browser's answer signs nobody in, even under one's own state", async () => {
    const theirs = await googleBrowser(api.url).consent(googlePerson());
    const browser = googleBrowser(api.url);
    expect((await browser.finish(theirs)).google).toBe('expired');

    const own = await browser.consent(googlePerson());
    expect((await browser.finish(theirs)).google).toBe('expired');
    own.searchParams.set('code', theirs.searchParams.get('code'));
    expect((await browser.finish(own)).google).toBe('failed');
    expect(await browser.user()).toBeNull();
  });

  test.each([
    { nonce: 'of another sign-in' },
    { aud: 'another-client' },
    { iss: 'https://other.example' },
    { exp: 1 },
    { email: undefined },
  ])('an ID token with %o is refused', async (claims) => {
    const page = await googleBrowser(api.url).signIn(googlePerson(claims));
    expect(page).toMatchObject({ google: 'failed', user: null });
  });

  test('an ID token that was changed after signing is refused', async () => {
    provider.service.once('beforeResponse', ({ body }) => {
      const [header, payload, signature] = body.id_token.split('.');
      const claims = { ...JSON.parse(Buffer.from(payload, 'base64url')), sub: 'somebody else' };
      body.id_token = [header, Buffer.from(JSON.stringify(claims)).toString('base64url'), signature].join(
        '.',
      );
    });
    expect(await googleBrowser(api.url).signIn(googlePerson())).toMatchObject({
      google: 'failed',
      user: null,
    });
  });
});

describe('the settings', () => {
  test.each(Object.keys(provider.settings))('%s alone stops the start', (name) => {
    expect(() => readConfig({ [name]: provider.settings[name] })).toThrow(
      'Google sign-in needs both GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET.',
    );
  });

  test.each(['http://id.example', 'http://127.0.0.1.example', 'id.example'])(
    'the issuer cannot be %s',
    (GOOGLE_ISSUER) => {
      expect(() => readConfig({ ...provider.settings, GOOGLE_ISSUER })).toThrow(
        'GOOGLE_ISSUER must be an https address, or an http one on loopback.',
      );
    },
  );
});
