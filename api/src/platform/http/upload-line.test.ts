import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { emptySalon } from '../../testing/imports';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

/** Uploads that have begun and send no more, as from a phone that has lost its signal. */
function stall({ id, owner }, count) {
  const headers = {
    Cookie: owner.cookie,
    'Content-Type': 'multipart/form-data; boundary=x',
    'Content-Length': 999,
  };
  const uploads = Array.from({ length: count }, () => {
    const upload = request(`${api.url}/api/salons/${id}/clients/import`, {
      method: 'POST',
      headers,
      agent: false,
    });
    // Hanging up is reported as an error.
    upload.on('error', () => {}).write('--x');
    return upload;
  });
  function hangUp() {
    for (const upload of uploads) upload.destroy();
  }
  onTestFinished(hangUp);
  const refusal = new Promise((resolve) => {
    for (const upload of uploads) upload.on('response', resolve);
  });
  return { refusal, hangUp };
}

test('one user holds at most 12 uploads and a process 16, and a caller who hangs up frees a place', async () => {
  const [first, second] = [await emptySalon(api), await emptySalon(api)];
  const statusOf = async (salon) => (await salon.preview('clients', 'Ila Bose')).status;

  const { refusal, hangUp } = stall(first, 13);
  expect((await refusal).statusCode).toBe(429);
  expect(await statusOf(second)).toBe(200);

  expect(await stall(second, 5).refusal).toMatchObject({ statusCode: 503, headers: { 'retry-after': '5' } });
  hangUp();
  await expect.poll(() => statusOf(first), { timeout: 15_000 }).toBe(200);
});
