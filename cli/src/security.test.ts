import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startSite } from './testing/start-site';

const site = await startSite({ DEMO: 'true', LOG_LEVEL: 'silent', PUBLIC_URL: 'https://example.com' });
afterAll(() => site.stop());

const PUBLIC_PAGES = ['/', '/salons', '/salon/1', '/contact', '/no/such/page'];
const people = { visitor: { cookie: '' } };
const logins = {};

const get = (path, who = 'visitor') =>
  fetch(site.url + path, { redirect: 'manual', headers: { Cookie: people[who].cookie } });

beforeAll(async () => {
  for (const username of ['customer', 'owner', 'admin']) {
    const response = await fetch(`${site.url}/api/login`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ username, password: 'nikhaar-demo' }),
    });
    [logins[username]] = response.headers.getSetCookie();
    people[username] = { cookie: logins[username].split(';')[0], email: (await response.json()).email };
  }
});

test.each([
  '/',
  '/auth',
  '/no/such/page',
  '/api/site',
  '/api/nothing',
  '/images/logo.svg',
  '/images/none.svg',
])('%s comes with the security headers', async (path) => {
  const { headers } = await get(path);
  expect(Object.fromEntries(headers)).toMatchObject({
    'strict-transport-security': 'max-age=31536000',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'SAMEORIGIN',
    'referrer-policy': 'same-origin',
    'cross-origin-opener-policy': 'same-origin',
    'permissions-policy': 'camera=(), microphone=(), payment=(), geolocation=(self)',
  });
  expect(headers.get('Content-Security-Policy').split(';')).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      "script-src 'self'",
      "script-src-attr 'none'",
      "object-src 'none'",
      "base-uri 'self'",
      "form-action 'self'",
      "frame-ancestors 'self'",
    ]),
  );
  expect(headers.has('Access-Control-Allow-Origin')).toBe(false);
});

test.each([...PUBLIC_PAGES, '/dashboard'])(
  'every script of %s is a file of this site, or data',
  async (path) => {
    const html = await (await get(path, 'owner')).text();
    const scripts = html.match(/<script[^>]*>/g);
    expect(scripts.length).toBeGreaterThan(1);
    expect(scripts.filter((tag) => !/ src="\/\w| type="application\/(ld\+)?json"/.test(tag))).toEqual([]);
  },
);

test('the session cookie is hidden from scripts, other sites and plain HTTP', () => {
  expect(logins.customer.split('; ')).toEqual(expect.arrayContaining(['httponly', 'secure', 'samesite=lax']));
});

test("no cache may keep a user's pages, redirects or calls, and no shared cache a visitor's pages", async () => {
  const own = ['/profile', '/dashboard', '/api/user', '/api/user/export', '/api/appointments/customer'];
  for (const path of [...PUBLIC_PAGES, ...own]) {
    expect((await get(path, 'customer')).headers.get('Cache-Control'), path).toBe('no-store');
  }
  for (const path of PUBLIC_PAGES) {
    expect((await get(path)).headers.get('Cache-Control'), path).toMatch(/^private, no-cache/);
  }
});

test("pages rendered at the same moment hold their own visitor's data and nobody else's", async () => {
  const names = Object.keys(people);
  async function check(path, who) {
    const html = await (await get(path, who)).text();
    const found = names.filter((name) => people[name].email && html.includes(people[name].email));
    expect(found, `${path} for ${who}`).toEqual(who === 'visitor' ? [] : [who]);
    expect(/href="\/auth\?tab=login/.test(/<header.*?<\/header>/s.exec(html)[0]), `${path} for ${who}`).toBe(
      who === 'visitor',
    );
    expect(html).not.toContain('nikhaar_session');
  }
  for (const path of PUBLIC_PAGES) await Promise.all([...names, ...names].map((who) => check(path, who)));
});

/** Each folder that is served: its address, where it is on disk, a file in it, and the way to a real one outside. */
async function servedFolders() {
  const shell = join(import.meta.dirname, '../../shell/dist/browser');
  const home = await (await get('/')).text();
  const [, remote, script] = /"(\/remotes\/mfe-discovery\/\w+)\/([^"]+\.js)"/.exec(home);
  const uploads = join(site.dataDir, 'uploads/salon-images');
  const image = `${'0'.repeat(32)}.webp`;
  await mkdir(uploads, { recursive: true });
  await writeFile(join(uploads, image), 'an image');
  const [font] = await readdir(join(shell, 'fonts'));

  return {
    assets: ['/assets', shell, /"\/assets\/([^"]+)"/.exec(home)[1], '../manifest.json'],
    images: ['/images', join(shell, 'images'), 'logo.svg', '../../manifest.json'],
    fonts: ['/fonts', join(shell, 'fonts'), font, '../../manifest.json'],
    remotes: [remote, join(site.dataDir, remote, 'browser'), script, '../../../registry.json'],
    uploads: ['/uploads/salon-images', uploads, image, '../../nikhaar.sqlite'],
  };
}

/** The path is sent as it is written. `fetch` would resolve its dots first. */
async function statusOf(path) {
  const [response] = await once(request(site.url, { path }).end(), 'response');
  return response.resume().statusCode;
}

test.each(['assets', 'images', 'fonts', 'remotes', 'uploads'])(
  'an address under /%s reaches no file outside its folder',
  async (name) => {
    const [address, folder, inside, outside] = (await servedFolders())[name];
    // A 404 proves nothing unless the address is served and the file outside is there.
    expect(await statusOf(`${address}/${inside}`)).toBe(200);
    expect(existsSync(join(folder, outside))).toBe(true);

    const slashes = outside.replaceAll('/', '%2f');
    const dots = (path) => path.replaceAll('..', '%2e%2e');
    for (const path of [outside, slashes, dots(outside), dots(slashes), `${inside}%00.js`]) {
      expect(await statusOf(`${address}/${path}`), path).toBe(404);
    }
  },
);

test.each([
  '//example.org/',
  '//example.org/salons/1',
  '/login?redirect=//example.org',
  '/salons/%2f%2fexample.org',
  '/%5cexample.org/',
])('%s does not lead to another site', async (path) => {
  const { status, headers } = await get(path, 'customer');
  expect(status).toBeLessThan(500);
  expect(new URL(headers.get('Location') ?? '/', site.url).origin).toBe(site.url);
});
