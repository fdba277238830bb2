import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { startSite } from './testing/start-site';

test('while the database is away, pages that need it answer 503 with their frame, and others 200', async () => {
  const site = await startSite({ LOG_LEVEL: 'silent' });
  onTestFinished(site.stop);
  // Stands in for an API that has lost its database. The site's own details are the one call that needs none.
  const api = createServer(async (request, response) => {
    const isSite = request.url === '/api/site';
    const body = isSite
      ? await (await fetch(`${site.url}/api/site`)).text()
      : '{"code":"database_away","message":"Away"}';
    response.writeHead(isSite ? 200 : 503, { 'Content-Type': 'application/json' }).end(body);
  }).listen(0, '127.0.0.1');
  await once(api, 'listening');
  onTestFinished(() => api.close().closeAllConnections());
  const web = await startSite({ LOG_LEVEL: 'silent', API_URL: `http://127.0.0.1:${api.address().port}` }, [
    'web',
  ]);
  onTestFinished(web.stop);

  for (const path of ['/', '/salons', '/salon/1']) {
    const response = await fetch(web.url + path);
    expect([response.status, response.headers.get('Retry-After')], path).toEqual([503, '5']);
    expect(await response.text()).toContain('<header');
  }
  expect((await fetch(`${web.url}/auth`)).status).toBe(200);
});
