import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { startSite } from './testing/start-site';

const site = await startSite({ DEMO: 'true', LOG_LEVEL: 'silent' });
afterAll(() => site.stop());

const get = (address, base = site.url) => fetch(new URL(address, base), { redirect: 'manual' });
const textAt = async (...place) => (await get(...place)).text();
const sitemap = async (base) =>
  [...(await textAt('/sitemap.xml', base)).matchAll(/<loc>(.*?)</g)].map(([, loc]) => loc);

async function pageAt(...place) {
  const response = await get(...place);
  const html = await response.text();
  const [head, body] = html.split('</head>');
  const meta = (name) => new RegExp(`<meta \\w+="${name}" content="(.*?)"`).exec(head)?.[1];
  return {
    status: response.status,
    body,
    main: /<main.*<\/main>/s.exec(body)?.[0],
    title: /<title>(.*?)<\/title>/.exec(head)?.[1],
    heading: /<h1.*?>(.*?)<\/h1>/.exec(body)?.[1],
    canonical: /<link rel="canonical" href="(.*?)"/.exec(head)?.[1],
    description: meta('description'),
    image: meta('og:image'),
    robots: meta('robots'),
  };
}

async function signIn(username) {
  let cookie = '';
  const send = (method, path, body) =>
    fetch(site.url + path, {
      method,
      body: JSON.stringify(body),
      headers: { 'Content-Type': 'application/json', Cookie: cookie },
    });
  const answer = await send('POST', '/api/login', { username, password: 'nikhaar-demo' });
  [cookie] = answer.headers.getSetCookie()[0].split(';');
  return async (...call) => (await send(...call)).json();
}

async function imageAt(address) {
  return sharp(Buffer.from(await (await get(address)).arrayBuffer())).metadata();
}

test('pages in the sitemap are whole, name themselves as canonical, and have their own title and a raster image', async () => {
  // One city and one salon stand for the rest.
  const addresses = (await sitemap()).filter(
    (address) => !/\/salons-in\/(?!pune)|\/salon\/(?!1$)/.test(address),
  );
  const expected = [
    '/',
    '/terms',
    '/business/resources/price-your-menu',
    '/salons-in/pune/haircut',
    '/salon/1',
  ];
  expect(addresses).toEqual(expect.arrayContaining(expected.map((path) => site.url + path)));

  const pages = [];
  for (const address of addresses) {
    const page = await pageAt(address);
    expect(page, address).toMatchObject({
      status: 200,
      canonical: address,
      heading: expect.any(String),
      robots: undefined,
    });
    pages.push({ ...page, language: /^\/(hi|mr)\b/.exec(new URL(address).pathname)?.[1] });
  }
  for (const part of ['title', 'description'])
    expect(new Set(pages.map((page) => `${page.language} ${page[part]}`)).size, part).toBe(pages.length);
  for (const image of new Set(pages.map((page) => page.image))) {
    expect(image.startsWith(`${site.url}/`), image).toBe(true);
    expect(await imageAt(image)).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  }
});

test('links lead from the home page to a city, and on to its services and salons', async () => {
  expect((await pageAt('/')).main).toContain('href="/salons-in/pune"');
  expect((await pageAt('/salons-in/pune')).main).toContain('href="/salons-in/pune/haircut"');

  const { heading, main } = await pageAt('/salons-in/pune/haircut');
  const salons = await (await get('/api/salons?city=pune&service=haircut')).json();
  expect(heading).toBe('Haircut in Pune');
  expect(new Set(main.match(/(?<=href="\/salon\/)\d+/g))).toEqual(new Set(salons.map(({ id }) => `${id}`)));
});

test.each([
  ['/salons', '/find-salons'],
  ['/salons-in/Poona', '/salons-in/pune'],
  ['/find-salons?city=poona&service=haircut&sort=price', '/salons-in/pune/haircut'],
  ['/contact?topic=press', '/contact'],
])('%s is listed as %s', async (path, canonical) => {
  expect((await pageAt(path)).canonical).toBe(site.url + canonical);
});

test.each(['/salons-in/atlantis', '/salons-in/pune/tattoos', '/business/resources/constructor'])(
  '%s is not found',
  async (path) => {
    expect(await pageAt(path)).toMatchObject({ status: 404, robots: 'noindex' });
  },
);

test('a page past the last leads to the first', async () => {
  expect((await get('/salons-in/pune?page=9')).headers.get('Location')).toBe('/salons-in/pune');
});

test("an approved salon joins the sitemap, and its owner's words stay text in its structured data", async () => {
  const [owner, admin] = [await signIn('owner'), await signIn('admin')];
  const name = '</script><b>x';
  const details = {
    name,
    city: 'वाराणसी',
    address: '9 Lake Road',
    phone: '9876543210',
    description: '<!--<script> & "more"',
  };
  const { id } = await owner('POST', '/api/salons', details);
  await owner('POST', '/api/services', { salon_id: id, name: 'Trim', price: 250, duration: 30 });
  const [url, city] = [`${site.url}/salon/${id}`, encodeURI(`${site.url}/salons-in/वाराणसी`)];
  expect(await sitemap()).not.toContain(url);

  await admin('PUT', `/api/admin/salons/${id}/approval`, { approved: true });
  expect(await sitemap()).toEqual(expect.arrayContaining([url, city]));
  expect(await pageAt(city)).toMatchObject({ status: 200, canonical: city });

  const { body } = await pageAt(url);
  const data = JSON.parse(/<script type="application\/ld\+json">(.*?)<\/script>/s.exec(body)[1]);
  expect(body).not.toContain('<b>x');
  expect(data).toMatchObject({
    '@type': 'BeautySalon',
    name,
    url,
    description: details.description,
    telephone: '+919876543210',
    priceRange: '₹250',
  });
  expect(data.openingHoursSpecification[0]).toMatchObject({
    dayOfWeek: 'Monday',
    opens: '10:00',
    closes: '20:00',
  });
  expect(data).not.toHaveProperty('aggregateRating');
});

test('robots.txt keeps crawlers out of private pages only, and names the sitemap', async () => {
  const robots = await textAt('/robots.txt');
  const barred = robots.match(/(?<=^Disallow: ).*/gm);
  expect(barred).toEqual(expect.arrayContaining(['/admin', '/book', '/dashboard', '/profile']));
  expect(
    (await sitemap()).filter((address) => barred.some((prefix) => address.startsWith(site.url + prefix))),
  ).toEqual([]);
  expect(robots).toContain(`Sitemap: ${site.url}/sitemap.xml`);
  expect((await get('/sitemap-2.xml')).status).toBe(404);
});

test("the web manifest's icons have the sizes that it says", async () => {
  const [, address] = /<link rel="manifest" href="(.*?)"/.exec(await textAt('/'));
  const { icons } = await (await get(address)).json();
  expect(icons.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src, sizes } of icons) {
    const { width, height } = await imageAt(src);
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test("an operator's public address and content file reach the pages", async ({ onTestFinished }) => {
  const folder = await mkdtemp(join(tmpdir(), 'nikhaar-content-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const url = 'https://elsewhere.example/';
  const content = {
    operator: { name: 'Test Operator', address: '1 Test Road', email: 'hello@salons.example' },
    success_stories: [{ salon: 'Test Salon', city: 'Pune', person: 'Test Owner', quote: 'Test quote' }],
    press: [{ title: 'Test headline', publication: 'Test Paper', date: '2029-01-31', url }],
    jobs: [{ title: 'Test job', location: 'Pune', summary: 'Test work', url }],
  };
  const CONTENT_FILE = join(folder, 'content.json');
  await writeFile(CONTENT_FILE, JSON.stringify(content));
  const own = await startSite({ PUBLIC_URL: 'https://salons.example', CONTENT_FILE });
  onTestFinished(() => own.stop());

  const shown = {
    '/business': 'Test quote',
    '/business/success-stories': 'Test quote',
    '/about/press': 'Test headline',
    '/about/careers': 'Test job',
    '/privacy': 'Test Operator',
  };
  for (const [path, words] of Object.entries(shown)) {
    expect(await pageAt(path, own.url)).toMatchObject({
      main: expect.stringContaining(words),
      canonical: `https://salons.example${path}`,
    });
  }
  expect(await sitemap(own.url)).toContain('https://salons.example/business');
});
