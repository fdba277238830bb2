import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withLock } from './lock';

/** Each step takes a moment, in which others can come between. */
function slowStore() {
  const contents = new Map();
  const slow =
    (step) =>
    (...args) =>
      setTimeout(1).then(() => step(...args));
  return {
    get: slow((key) => contents.get(key) ?? null),
    put: slow((key, content) => contents.set(key, Buffer.from(content))),
    list: slow((prefix) => [...contents.keys()].filter((key) => key.startsWith(prefix))),
    remove: slow((key) => contents.delete(key)),
  };
}

test('ten changes at once all count, and a failed one frees the lock', async () => {
  const store = slowStore();
  await expect(withLock(store, () => Promise.reject(new Error('refused')))).rejects.toThrow('refused');
  const addOne = () =>
    withLock(store, async () => store.put('count', `${Number(await store.get('count')) + 1}`));
  await Promise.all(Array.from({ length: 10 }, addOne));
  expect(String(await store.get('count'))).toBe('10');
  expect(await store.list('remotes/')).toEqual([]);
});

test('the claim of a process that died is cleared', async () => {
  const store = slowStore();
  await store.put('remotes/locks/dead', `${Date.now() - 21_000}`);
  expect(await withLock(store, async () => 'done')).toBe('done');
  expect(await store.list('remotes/')).toEqual([]);
});

test('a holder that was stalled past its lease may not write', async () => {
  onTestFinished(() => vi.useRealTimers());
  const stalled = withLock(slowStore(), async (confirm) => {
    confirm();
    vi.setSystemTime(Date.now() + 21_000);
    confirm();
  });
  await expect(stalled).rejects.toThrow('lapsed');
});
