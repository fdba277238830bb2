import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startSite } from './testing/start-site';
import { createCaller, newOwner, ok, photoForm } from './testing/visitors';

const PROXIED = {
  'X-Forwarded-For': '198.51.100.1, 203.0.113.9:4711, 10.1.2.3',
  'X-Forwarded-Proto': 'https',
  'X-Request-Id': 'from-the-proxy',
};
const ACCOUNT = {
  username: 'asha',
  email: 'asha@example.com',
  name: 'Test Person',
  password: 'a long plain phrase',
};
const eventually = (check) => vi.waitFor(check, 20_000);

async function serve(...options) {
  const site = await startSite(...options);
  onTestFinished(site.stop);
  return site;
}

/** The log's line for a request, once it is there. */
function lineOf({ run }, wanted) {
  return eventually(() => {
    const lines = run.output.match(/^\{.*\}$/gm).map((line) => JSON.parse(line));
    const found = lines.find((line) => Object.entries(wanted).every(([name, value]) => line[name] === value));
    expect(found, JSON.stringify(wanted)).toBeDefined();
    return found;
  });
}

test("without a trusted proxy a visitor's claims are ignored, the log holds no secret, and metrics have their own port", async () => {
  const site = await serve({ METRICS_PORT: '0' });
  const visitor = createCaller(site.url);
  const { headers } = await visitor.post('/api/register', ACCOUNT, PROXIED);
  expect(headers.get('Set-Cookie')).not.toMatch(/secure/i);
  expect(headers.get('X-Request-Id')).not.toBe('from-the-proxy');
  expect(await lineOf(site, { request_id: headers.get('X-Request-Id') })).toMatchObject({
    level: 'info',
    method: 'POST',
    path: '/api/register',
    status: 201,
    ip: '127.0.0.1',
    ms: expect.any(Number),
  });

  const token = 'k3Jd-x_9QmPz0aLbVv71Tg';
  for (const path of ['/auth/reset?token=', '/dashboard/join/', '/api/calendars/'])
    await visitor.get(path + token);
  await lineOf(site, { path: '/api/calendars/*' });
  for (const secret of [token, ACCOUNT.password, visitor.cookie.split('=')[1]])
    expect(site.run.output).not.toContain(secret);

  const metrics = await (await fetch(/Metrics are at (\S+)/.exec(site.run.output)[1])).text();
  expect(metrics).toContain(
    'nikhaar_request_duration_seconds_count{method="POST",route="/api/register",status="201"} 1',
  );
  expect(metrics).toContain('route="/api/calendars/:token"');
  expect(metrics).toContain('nikhaar_open_requests 0');
  expect(metrics).toContain('nikhaar_database_connections{state="used"}');
  expect((await visitor.get('/metrics')).status).toBe(404);
});

test("a trusted proxy's address, scheme and id count, also in the calls that render a page", async () => {
  const site = await serve({ TRUSTED_PROXIES: 'loopback, 10.0.0.0/8', LOG_LEVEL: 'debug' });
  const visitor = createCaller(site.url);
  expect((await visitor.post('/api/register', ACCOUNT, PROXIED)).headers.get('Set-Cookie')).toMatch(
    /; secure/,
  );

  expect(await ok(visitor.get('/business', PROXIED))).toContain('rel="canonical" href="https://127.0.0.1');
  for (const path of ['/business', '/api/user'])
    await lineOf(site, { path, ip: '203.0.113.9', request_id: 'from-the-proxy' });

  await visitor.get('/api/salons', { 'X-Forwarded-For': 'unknown', 'X-Request-Id': 'not an id' });
  expect(await lineOf(site, { path: '/api/salons' })).toMatchObject({
    ip: '127.0.0.1',
    request_id: expect.stringMatching(/^[\w-]{36}$/),
  });
});

test('the API and the web server run apart as one site', async () => {
  const api = await serve({ TRUSTED_PROXIES: 'loopback' }, ['api']);
  const web = await serve({ API_URL: api.url, TRUSTED_PROXIES: 'loopback,10.1.2.3' }, ['web']);
  expect((await fetch(api.url)).status).toBe(404);
  expect(await readdir(web.dataDir)).not.toContain('nikhaar.sqlite');

  const { owner, salonPath } = await newOwner(web.url);
  const { images } = await ok(owner.post(`${salonPath}/images`, await photoForm(600), { Origin: web.url }));
  expect((await owner.get(`/uploads/salon-images/${images[0]}`)).headers.get('Content-Type')).toBe(
    'image/webp',
  );
  expect(await ok(owner.get('/business', PROXIED))).toContain('meher@example.com');
  await lineOf(api, { path: '/api/user', ip: '203.0.113.9', request_id: 'from-the-proxy' });
  expect((await owner.post('/api/logout', {}, { Origin: 'https://elsewhere.example' })).status).toBe(403);
  expect((await owner.post('/api/logout')).status).toBe(200);

  await api.stop();
  expect(await owner.get('/readyz')).toMatchObject({ status: 503, body: { code: 'api_away' } });
  expect((await owner.get('/healthz')).status).toBe(200);
});

test('a stop turns readyz to 503, goes on serving for the delay, and finishes a request in flight', async () => {
  const { url, run } = await serve({ SHUTDOWN_DELAY_SECONDS: '3' });
  const slow = request(`${url}/api/register`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Expect: '100-continue' },
  });
  await once(slow, 'continue');
  expect((await fetch(`${url}/readyz`)).status).toBe(200);

  run.child.kill();
  await eventually(async () => expect((await fetch(`${url}/readyz`)).status).toBe(503));
  expect((await fetch(`${url}/api/site`)).status).toBe(200);
  await eventually(() => expect(fetch(`${url}/healthz`)).rejects.toThrow());

  const [answer] = await once(slow.end(JSON.stringify(ACCOUNT)), 'response');
  expect(answer.resume().statusCode).toBe(201);
  expect(await run.exitCode).toBe(0);
});

test('an upload that finds no room says so, and leaves no file and no image', async () => {
  const first = await serve();
  const { owner, salonPath } = await newOwner(first.url);
  first.run.child.kill();
  await first.run.exitCode;
  // The shell's unit is 512 bytes. The system then fails a write part of the way, as a full disk does.
  const limited = await serve(
    { DATA_DIR: first.dataDir },
    ['api'],
    ['sh', '-c', 'ulimit -f 1000 && exec "$@"', 'sh'],
  );
  const sameOwner = createCaller(limited.url, owner.cookie);

  const refusal = await sameOwner.post(`${salonPath}/images`, await photoForm(1600));
  expect(refusal).toMatchObject({ status: 507, body: { code: 'storage_full' } });
  expect(await readdir(join(first.dataDir, 'uploads/salon-images'))).toEqual([]);
  expect((await ok(sameOwner.get(salonPath))).images).toEqual([]);
  await lineOf(limited, { level: 'error', request_id: refusal.headers.get('X-Request-Id') });
});
