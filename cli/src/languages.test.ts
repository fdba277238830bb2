import { afterAll, expect, test } from 'vitest';
import { startSite } from './testing/start-site';

const site = await startSite({ DEMO: 'true', LOG_LEVEL: 'silent' });
afterAll(() => site.stop());

const get = (path, headers = {}) => fetch(site.url + path, { headers, redirect: 'manual' });
const page = async (path, headers) => (await get(path, headers)).text();
const cookiesOf = (response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(';')[0])
    .join('; ');
const leadsTo = async (path, headers) => (await get(path, headers)).headers.get('Location');

test('P8: visitors who ask at once each get their own language, and only its catalogues', async () => {
  const asked = Array.from({ length: 6 }).flatMap(() => [
    ['/hi/', 'hi', 'प्राइवेसी पॉलिसी'],
    ['/', 'en', 'Privacy Policy'],
    ['/mr', 'mr', 'प्रायव्हसी पॉलिसी'],
  ]);
  const pages = await Promise.all(asked.map(([path]) => page(path)));
  for (const [index, [, language]] of asked.entries()) {
    const html = pages[index];
    expect(html).toContain(`<html lang="${language}-IN">`);
    for (const [, other, link] of asked) expect(html.includes(`>${link}<`)).toBe(other === language);
    const catalogues = [...html.matchAll(/\/messages-(\w+)\./g)].map(([, each]) => each);
    expect(catalogues).toEqual(language === 'en' ? [] : [language, language]);
  }
});

test('a translated page names its other languages, as the sitemap does', async () => {
  const [html, sitemap] = await Promise.all([page('/hi/salon/1'), page('/sitemap.xml')]);
  expect(html).toContain(`<link rel="canonical" href="${site.url}/hi/salon/1"`);
  expect(sitemap).toContain(`<loc>${site.url}/mr/salon/1</loc>`);
  for (const [tag, prefix] of Object.entries({ 'en-IN': '', 'hi-IN': '/hi', 'mr-IN': '/mr' })) {
    expect(html).toContain(`hrefLang="${tag}" href="${site.url}${prefix}/salon/1"`);
    expect(sitemap).toContain(`hreflang="${tag}" href="${site.url}${prefix}/salon/1"`);
  }
  expect(sitemap).not.toContain('/hi/privacy');
});

test('a remote with no catalogue shows English inside the Hindi frame', async () => {
  const html = await page('/hi/privacy');
  expect(html).toMatch(/<div lang="en-IN".*Privacy Policy<\/h1>/s);
  expect(html).toContain('href="/hi/find-salons"');
  expect(html).toContain(`<link rel="canonical" href="${site.url}/privacy"`);
  expect(html).not.toContain('hrefLang');
});

test('redirects keep the language, and never leave the site', async () => {
  expect(await leadsTo('/hi/profile')).toBe('/hi/auth?redirect=%2Fprofile');
  expect(await leadsTo('/mr/salons/1')).toBe('/mr/salon/1');
  expect(await leadsTo('/hi//elsewhere.invalid?language=en')).toBe('/elsewhere.invalid');
  expect((await get('/hindi')).status).toBe(404);
});

test("the browser's language is offered, and a choice is remembered", async () => {
  const marathi = { 'Accept-Language': 'mr-IN,hi;q=0.8,en;q=0.5' };
  expect(await page('/', marathi)).toContain('मराठीत पहा');
  expect(await page('/', { 'Accept-Language': 'en-IN' })).not.toContain('मराठीत पहा');

  const chosen = await get('/find-salons?city=Pune&language=hi');
  expect(chosen.headers.get('Location')).toBe('/hi/find-salons?city=Pune');
  const Cookie = cookiesOf(chosen);
  expect(await leadsTo('/salon/1?tab=reviews', { Cookie })).toBe('/hi/salon/1?tab=reviews');
  expect(await leadsTo('/mr/salon/1', { Cookie })).toBeNull();
  expect(await leadsTo('/privacy', { Cookie })).toBeNull();

  const english = cookiesOf(await get('/hi?language=en', { Cookie }));
  expect(await page('/', { ...marathi, Cookie: english })).not.toContain('मराठीत पहा');
  expect(cookiesOf(await get('/?language=hi', { 'Sec-Fetch-Site': 'cross-site' }))).toBe('');
});

test("a customer's choice follows their account to another browser", async () => {
  const logIn = async () => ({
    Cookie: cookiesOf(
      await fetch(`${site.url}/api/login`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ username: 'customer', password: 'nikhaar-demo' }),
      }),
    ),
  });
  await get('/?language=mr', await logIn());
  expect(await leadsTo('/profile', await logIn())).toBe('/mr/profile');
});
