import { beforeAll, expect, test } from 'vitest';
import { startS3 } from '../../testing/servers/s3-server';
import { testStoreRules } from '../../testing/store-rules';
import { readConfig } from '../config/config';
import { checkStore, openStore } from './open-store';
import { StoreError } from './store';

let s3 = null;
beforeAll(async () => {
  s3 = await startS3();
  return s3.stop;
});
const open = (settings) => openStore(readConfig({ ...s3.env, ...settings }));

testStoreRules(open);

test("a list goes past S3's page of a thousand", async () => {
  const store = open({ S3_URL: `${s3.env.S3_URL}/` });
  const keys = Array.from({ length: 1010 }, (_, index) => `many/${1000 + index}`);
  for (let at = 0; at < keys.length; at += 10)
    await Promise.all(keys.slice(at, at + 10).map((key) => store.put(key, '')));
  expect(await store.list('many/')).toEqual(keys);
});

test('a wrong secret or bucket is named by the check', async () => {
  await checkStore(open());
  await expect(checkStore(open({ S3_SECRET_ACCESS_KEY: 'wrong' }))).rejects.toThrow('SignatureDoesNotMatch');
  await expect(checkStore(open({ S3_URL: `${s3.env.S3_URL}-other` }))).rejects.toThrow('does not exist');
});

test('a read from a missing bucket is an error, not a missing file', async () => {
  await expect(open({ S3_URL: `${s3.env.S3_URL}-other` }).get('uploads/a')).rejects.toThrow('does not exist');
});

test('a server that has gone is an error, not a missing file', async () => {
  await s3.stop();
  await expect(open().get('uploads/a')).rejects.toThrow(StoreError);
});
