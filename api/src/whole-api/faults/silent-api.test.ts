import { once } from 'node:events';
import { createServer } from 'node:http';
import { createClient, getReport, getSite, uploadImage } from '@nikhaar/contract';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

const PHOTO = { params: { id: 1 }, file: new Blob([new Uint8Array(1_000_000)]) };
const YEAR = { query: { from: '2030-01-01', to: '2030-12-31' } };

test.each([
  ['an ordinary call', 20, getSite, undefined],
  ['a report', 60, getReport, YEAR],
  ['an upload of 1 MB', 160, uploadImage, PHOTO],
])('%s that gets no answer is unreachable after %i seconds', async (_, seconds, call, input) => {
  const failed = vi.fn();
  const silence = (_path, { signal }) =>
    new Promise((_, reject) => signal?.addEventListener('abort', reject));
  createClient(silence)(call, input).catch(failed);

  await vi.advanceTimersByTimeAsync(seconds * 1000 - 1);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(failed).toHaveBeenCalledWith(expect.objectContaining({ status: 0, code: 'unreachable' }));
});

test('so is a call whose answer stops half-way', { timeout: 10_000 }, async () => {
  const server = createServer((_, response) => response.write('{"demo":')).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');

  const client = createClient(async (path, init) => {
    const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, init);
    vi.advanceTimersByTime(20_000);
    return response;
  });
  await expect(client(getSite)).rejects.toMatchObject({ status: 0, code: 'unreachable' });
});
