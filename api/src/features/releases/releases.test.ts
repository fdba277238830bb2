import { REGISTRY_KEY } from '@nikhaar/contract';
import { beforeEach, expect, test } from 'vitest';
import { readConfig } from '../../platform/config/config';
import { openStore } from '../../platform/store/open-store';
import { ok } from '../../testing/caller';
import { useTestApi } from '../../testing/test-api';
import { MOST_KINDS } from './record-error';

const api = useTestApi();
const [LIVE, CANARY, OLD, SHELL] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(12));

function storeRegistry(versions) {
  const remote = {
    live: LIVE,
    canary: { version: CANARY, percent: 10 },
    versions: versions.map((version) => ({ version, storedAt: api.now, isPublic: true })),
    previews: [],
    earlier: [],
    released: [],
  };
  const registry = { shell: { version: SHELL, provides: {}, paths: [] }, remotes: { 'mfe-booking': remote } };
  return openStore(readConfig(api.env)).put(REGISTRY_KEY, JSON.stringify(registry));
}

const REPORT = {
  remote: 'mfe-booking',
  version: CANARY,
  side: 'browser',
  page: '/book',
  message: 'Error: no',
  stack: '',
};
const report = (fields) => api.visitor().post('/api/page-errors', { ...REPORT, ...fields });
const asAdmin = async (path) => ok((await api.signIn('admin')).get(path));
const errorsOf = (version) => asAdmin(`/api/admin/page-errors?remote=mfe-booking&version=${version}`);

beforeEach(async () => {
  await api.db('page_errors').delete();
  await storeRegistry([CANARY, LIVE, OLD]);
});

test('admins see each version with its share of visitors and its errors', async () => {
  for (const fields of [{}, {}, { side: 'server' }, { remote: 'shell', version: SHELL }])
    await ok(report(fields));

  expect(await asAdmin('/api/admin/releases')).toMatchObject([
    {
      name: 'mfe-booking',
      versions: [
        { version: CANARY, state: 'canary', percent: 10, browser_errors: 2, server_errors: 1 },
        { version: LIVE, state: 'live', percent: 90, browser_errors: 0, server_errors: 0 },
        { version: OLD, state: 'stored', percent: 0 },
      ],
    },
    { name: 'shell', versions: [{ version: SHELL, browser_errors: 1 }] },
  ]);
  expect(await errorsOf(CANARY)).toMatchObject([
    { side: 'browser', count: 2 },
    { side: 'server', count: 1 },
  ]);
});

test('no secret from an address is stored', async () => {
  const address = 'https://salons.example/auth/reset?token=hidden';
  await ok(
    report({ page: '/dashboard/join/hidden1', message: `Failed at ${address}`, stack: `at ${address}:1:2` }),
  );
  const [row] = await api.db('page_errors');
  expect(row.message).toContain('/auth/reset');
  expect(JSON.stringify(row)).not.toContain('hidden');
});

test('a flood of different errors is all counted, in a bounded number of rows', async () => {
  await Promise.all(Array.from({ length: 40 }, (_, index) => ok(report({ message: `Error ${index}` }))));
  const errors = await errorsOf(CANARY);
  expect(errors).toHaveLength(MOST_KINDS);
  expect(errors[0]).toMatchObject({ message: 'Other errors', count: 40 - (MOST_KINDS - 1) });
});

test('a report that is too long is refused, and one of an unknown version is dropped', async () => {
  expect((await report({ stack: 'x'.repeat(2001) })).status).toBe(400);
  for (const fields of [{ version: 'e'.repeat(12) }, { remote: 'mfe-other' }]) await ok(report(fields));
  expect(await api.db('page_errors')).toEqual([]);
});

test("a pruned version's errors go too", async () => {
  await ok(report({ version: OLD }));
  await storeRegistry([CANARY, LIVE]);
  await ok(report());
  expect(await api.db('page_errors').pluck('version')).toEqual([CANARY]);
});
