import { afterAll, expect, test } from 'vitest';
import { startSite } from './testing/start-site';

const BUDGET_BYTES = 200_000;

const site = await startSite({ LOG_LEVEL: 'silent' });
afterAll(() => site.stop());

test("the home page's scripts are precompressed, immutable, and within their budget", async () => {
  const html = await (await fetch(site.url)).text();
  const addresses = new Set([...html.matchAll(/(?:src|href)="([^"]+\.js)"/g)].map(([, address]) => address));
  expect([...addresses].join()).toMatch(/\/shell\..*\/home\./);

  let bytes = 0;
  for (const address of addresses) {
    const { headers } = await fetch(site.url + address, { headers: { 'Accept-Encoding': 'br' } });
    expect(headers.get('Content-Encoding')).toBe('br');
    expect(headers.get('Cache-Control')).toContain('immutable');
    // A file compressed on the way out would have no length.
    expect(Number(headers.get('Content-Length'))).toBeGreaterThan(0);
    bytes += Number(headers.get('Content-Length'));
  }
  expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
});
