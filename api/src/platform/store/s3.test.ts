import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { onLoopback } from '../../testing/servers/on-loopback';
import { s3Store } from './s3';
import { StoreError } from './store';

const failure = (status, code) => [status, `<?xml version="1.0"?><Error><Code>${code}</Code></Error>`];
const THROTTLED = failure(429, 'TooManyRequests');

/** A store whose server gives these replies in turn, and then the last one for ever. */
async function storeAnswering(replies, type = 'application/xml') {
  const seen = [];
  const server = createServer((request, response) => {
    const [status, body] = replies[seen.length] ?? replies.at(-1);
    seen.push(request.method);
    request.resume().on('end', () => response.writeHead(status, { 'Content-Type': type }).end(body));
  });
  const url = `http://${await onLoopback(server)}/bucket`;
  onTestFinished(() => void server.close());
  return { seen, store: s3Store({ url, region: 'us-east-1', accessKeyId: 'a', secretAccessKey: 'b' }) };
}

test.each([
  ['get', 'photo', Buffer.from('photo')],
  ['put', '', undefined],
  ['remove', '', undefined],
  ['list', '<ListBucketResult><Contents><Key>uploads/a</Key></Contents></ListBucketResult>', ['uploads/a']],
])('a throttled %s is tried again', async (act, body, result) => {
  const { store, seen } = await storeAnswering([THROTTLED, [200, body]]);
  expect(await store[act]('uploads/a', 'x')).toEqual(result);
  expect(seen).toHaveLength(2);
});

test('throttling that does not end is given up on, and a refusal is not tried again', async () => {
  for (const [reply, tries] of [
    [THROTTLED, 3],
    [failure(403, 'AccessDenied'), 1],
  ]) {
    const { store, seen } = await storeAnswering([reply]);
    await expect(store.get('uploads/a')).rejects.toThrow(StoreError);
    expect(seen).toHaveLength(tries);
  }
});

test.each(['application/xml', 'application/xml; charset=UTF-8'])(
  'a missing bucket is not taken for a missing file, in %s',
  async (type) => {
    const noFile = await storeAnswering([failure(404, 'NoSuchKey')], type);
    expect(await noFile.store.get('uploads/a')).toBeNull();
    await noFile.store.remove('uploads/a');

    const { store } = await storeAnswering([failure(404, 'NoSuchBucket')], type);
    for (const act of ['get', 'put', 'remove', 'list'])
      await expect(store[act]('uploads/a', 'x')).rejects.toThrow('The bucket at S3_URL does not exist.');
  },
);
