import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startSite } from './testing/start-site';

const site = await startSite({ DEMO: 'true', LOG_LEVEL: 'silent' });
afterAll(() => site.stop());

const cookies = {};
const get = (path, who) =>
  fetch(site.url + path, { redirect: 'manual', headers: { Cookie: cookies[who] ?? '' } });
const send = (method, path, body, who) =>
  fetch(site.url + path, {
    method,
    body: JSON.stringify(body),
    headers: { 'Content-Type': 'application/json', Cookie: cookies[who] ?? '' },
  });

async function pageAt(path, who) {
  const response = await get(path, who);
  const html = await response.text();
  return {
    response,
    html,
    main: /<main.*<\/main>/s.exec(html)?.[0],
    state: JSON.parse(/id="page-state">(.*?)<\/script>/s.exec(html)[1]),
  };
}

beforeAll(async () => {
  for (const username of ['customer', 'owner', 'admin']) {
    const response = await send('POST', '/api/login', { username, password: 'nikhaar-demo' });
    cookies[username] = response.headers.getSetCookie()[0].split(';')[0];
  }
});

async function listSalon(name) {
  const details = {
    name,
    city: 'Pune',
    address: '9 Lake Road',
    phone: '9876543210',
    description: 'Made for a test.',
  };
  const salon = await (await send('POST', '/api/salons', details, 'owner')).json();
  await send(
    'POST',
    '/api/services',
    { salon_id: salon.id, name: 'Bridal Trial', price: 15_000, duration: 90 },
    'owner',
  );
  return {
    ...salon,
    approve: () => send('PUT', `/api/admin/salons/${salon.id}/approval`, { approved: true }, 'admin'),
  };
}

test("a salon's page holds its name, services and prices without any script running", async () => {
  const salon = await listSalon('Kesar Rooms');
  await salon.approve();

  const { response, html, main } = await pageAt(`/salon/${salon.id}`);
  expect(response.status).toBe(200);
  expect(html).toMatch(/<head>.*<title>Kesar Rooms.*<\/head>/s);
  for (const text of ['Kesar Rooms', 'Bridal Trial', '₹15,000', '1 hr 30 min']) expect(main).toContain(text);
});

test("a salon's name stays text in the page and in its embedded data", async () => {
  const name = '</script><b>x $& <!--';
  const salon = await listSalon(name);
  await salon.approve();

  const { html, main, state } = await pageAt(`/salon/${salon.id}`);
  expect(html).not.toContain('<b>x');
  expect(main).toContain('&lt;/script&gt;&lt;b&gt;x $&amp; &lt;!--');
  expect(state.queries.queries.map((query) => query.state.data?.name)).toContain(name);
});

test('an unlisted salon shows to its owner, and answers 404 to the next visitor', async () => {
  const { id } = await listSalon('Not Yet Listed');
  expect((await pageAt(`/salon/${id}`, 'owner')).main).toContain('Not Yet Listed');

  const { response, html } = await pageAt(`/salon/${id}`);
  expect(response.status).toBe(404);
  expect(html).not.toContain('Not Yet Listed');
});

test.each([
  ['/salon/999999', 'Salon Not Found'],
  ['/salon/abc', 'Salon Not Found'],
  ['/no/such/page', '404 Page Not Found'],
  ['/%E0%A4%A', '404 Page Not Found'],
])('%s answers 404 with "%s"', async (path, heading) => {
  const { response, main } = await pageAt(path);
  expect(response.status).toBe(404);
  expect(main).toContain(heading);
});

test.each([
  ['/login?redirect=%2Fsalon%2F1', undefined, '/auth?tab=login&redirect=%2Fsalon%2F1'],
  ['/signup', undefined, '/auth?tab=register'],
  ['/for-business', undefined, '/business'],
  ['/salons/7', undefined, '/salon/7'],
  ['/dashboard/salon', 'owner', '/dashboard/salons'],
  ['/book/1?service=2', undefined, '/auth?redirect=%2Fbook%2F1%3Fservice%3D2'],
  ['/dashboard', 'customer', '/profile'],
  ['/profile', 'owner', '/dashboard'],
  ['/profile', 'admin', '/admin'],
])('%s as %s leads to %s', async (path, who, target) => {
  expect((await get(path, who)).headers.get('Location')).toBe(target);
});

test('a private page comes as its frame, which no cache may keep', async () => {
  const { response, html, state } = await pageAt('/dashboard/clients', 'owner');
  expect(response.headers.get('Cache-Control')).toBe('no-store');
  expect(html).toContain('Back to Home');
  expect(state.loaderData).toBeNull();
});

test.each([
  ['/book/1?service=1', 'customer', /\d:\d\d [AP]M<\/label>/],
  ['/dashboard', 'owner', /A new walk-in/],
  ['/dashboard/calendar?span=week', 'owner', /data-visit=/],
  ['/profile/appointments', 'customer', /href="\/profile\/appointments\/\d+"/],
])('%s comes whole to its %s, with its data, and no cache may keep it', async (path, who, content) => {
  const { response, html } = await pageAt(path, who);
  expect(response.headers.get('Cache-Control')).toBe('no-store');
  expect(html).toMatch(content);
});

test("one owner's page holds nothing of another's, though one process renders both at once", async () => {
  const person = {
    username: 'newcomer',
    password: 'marigold-at-dusk',
    name: 'Meher Dastur',
    email: 'meher@example.com',
  };
  const registered = await fetch(`${site.url}/api/register`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...person, role: 'salon_owner' }),
  });
  const Cookie = `${registered.headers.getSetCookie()[0].split(';')[0]}; nikhaar_salon=2`;
  const [theirs, own] = await Promise.all([
    pageAt('/dashboard', 'owner'),
    fetch(`${site.url}/dashboard`, { headers: { Cookie } }).then((response) => response.text()),
  ]);
  expect(theirs.html).toMatch(/Gulmohar Hair Studio/);
  expect(own).toContain('Meher Dastur');
  expect(own).not.toMatch(/Gulmohar|Chameli|Farah/);
});

test('every page of every remote names a chunk, so that its files are preloaded', async () => {
  const { state } = await pageAt('/');
  for (const { name, version } of state.registry) {
    const source = await readFile(join(import.meta.dirname, '../..', name, 'src/routes.ts'), 'utf8');
    const { chunks } = JSON.parse(
      await readFile(join(site.dataDir, 'remotes', name, version, 'manifest.json'), 'utf8'),
    );
    const ids = [...source.matchAll(/id: '(.+?)'/g)].map(([, id]) => id);
    expect(ids).not.toEqual([]);
    expect(Object.keys(chunks)).toEqual(expect.arrayContaining(ids));
  }
});

test("a remote's scripts are precompressed and immutable, and its server build is not served", async () => {
  const [{ entry }] = (await pageAt('/')).state.registry;
  const { headers } = await fetch(site.url + entry, { headers: { 'Accept-Encoding': 'br' } });
  expect(headers.get('Content-Encoding')).toBe('br');
  expect(headers.get('Cache-Control')).toContain('immutable');
  expect((await get(entry.replace(/[^/]+$/, '..%2Fserver%2Fentry.cjs'))).status).toBe(404);
});

test.each(['/auth', '/auth?tab=register', '/auth/forgot', '/auth/reset', '/contact'])(
  'the form at %s cannot be sent, and so lost, before its script arrives',
  async (path) => {
    const html = await (await get(path)).text();
    expect(html.match(/<button[^>]*type="submit"[^>]*>/g)).toEqual([expect.stringContaining('disabled')]);
  },
);

test('a form that is sent before its script arrives gets its page again', async () => {
  const sent = { method: 'POST', body: new URLSearchParams({ password: 'typed' }), redirect: 'manual' };
  const { status, headers } = await fetch(`${site.url}/auth?tab=register`, sent);
  expect([status, headers.get('Location')]).toEqual([303, '/auth?tab=register']);
});
