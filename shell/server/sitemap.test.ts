import { expect, test } from 'vitest';
import { ADDRESSES_PER_FILE, sitemapOf } from './sitemap';

const ORIGIN = 'https://salons.example';
const inEnglish = (path) => ({ path, language: 'en', languages: ['en'] });
const salons = (count) => Array.from({ length: count }, (_, index) => inEnglish(`/salon/${index + 1}`));
const locations = (xml) => [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);

test('a full file is still one file', () => {
  const xml = sitemapOf(ORIGIN, salons(ADDRESSES_PER_FILE));
  expect(xml).toContain('<urlset');
  expect(locations(xml)).toHaveLength(ADDRESSES_PER_FILE);
});

test('one address more makes an index, whose parts hold every address once', () => {
  const paths = salons(ADDRESSES_PER_FILE + 1);
  const index = sitemapOf(ORIGIN, paths);
  expect(index).toContain('<sitemapindex');
  expect(locations(index)).toEqual([`${ORIGIN}/sitemap-1.xml`, `${ORIGIN}/sitemap-2.xml`]);
  expect([1, 2].flatMap((part) => locations(sitemapOf(ORIGIN, paths, part)))).toEqual(
    paths.map(({ path }) => ORIGIN + path),
  );
  expect(sitemapOf(ORIGIN, paths, 3)).toBeUndefined();
});

test('an address is escaped for XML', () => {
  expect(locations(sitemapOf(ORIGIN, [inEnglish('/a?b&c=<')]))).toEqual([`${ORIGIN}/a?b&amp;c=&lt;`]);
});
