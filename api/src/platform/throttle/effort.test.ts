import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi({ RATE_LIMITS: 'on' });

/** More than an address may spend at once. The clock stands still, so nothing is earned back. */
const MOST_CALLS = 2000;

test('an address that has spent its share of work waits, and a customer behind it goes on', async () => {
  const salon = await openSalon(api, { booking_window_days: 365 });
  const customer = await api.signIn('customer');
  const visitor = api.visitor();
  const costly = `/api/salons/${salon.id}/availability/days?service_id=${salon.haircut.id}`;

  let answer = await visitor.get(costly);
  expect(answer.status).toBe(200);
  for (let calls = 0; answer.status === 200 && calls < MOST_CALLS; calls++)
    answer = await visitor.get(costly);
  expect(answer).toMatchObject({ status: 429, body: { code: 'too_often' } });

  for (const path of ['', '/alternatives', '/suggestions', '/reading'])
    expect((await visitor.get(`/api/salons${path}?search=haircut`)).status, path).toBe(429);
  await ok(visitor.get(`/api/salons/${salon.id}`));
  await ok(customer.get('/api/salons?from=17:00'));

  api.now += Number(answer.headers.get('Retry-After')) * 1000;
  await ok(visitor.get('/api/salons?from=17:00'));
}, 60_000);
