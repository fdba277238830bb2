import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';

/** What every store must do. */
export function testStoreRules(open) {
  test('a key holds the last bytes that were put, until it is removed', async () => {
    const [store, key] = [open(), 'uploads/a/b+c@1~.bin'];
    expect(await store.get(key)).toBeNull();
    for (const content of [randomBytes(100), 'निखार', '']) {
      await store.put(key, content);
      expect(await store.get(key)).toEqual(Buffer.from(content));
    }
    await store.remove(key);
    await store.remove(key);
    expect(await store.get(key)).toBeNull();
    expect(await store.list('uploads/a/')).toEqual([]);
  });

  test('a list has the keys with the prefix, at any depth, in order', async () => {
    const store = open();
    const keys = ['remotes/ab.json', 'remotes/ab/1/x.js', 'remotes/ab/2', 'remotes/abc/1', 'remotes/b'];
    for (const key of keys.toReversed()) await store.put(key, 'x');
    expect(await store.list('remotes/')).toEqual(keys);
    expect(await store.list('remotes/ab')).toEqual(keys.slice(0, 4));
    expect(await store.list('remotes/ab/')).toEqual(keys.slice(1, 3));
    expect(await store.list('nothing/')).toEqual([]);
  });

  test('a reader sees one whole content while others write', async () => {
    const [store, key] = [open(), 'race/file'];
    const contents = [Buffer.alloc(900_000, 1), Buffer.alloc(600_000, 2)];
    await store.put(key, contents[0]);
    let isWriting = true;
    const writes = (async () => {
      for (let round = 1; round <= 10; round++) await store.put(key, contents[round % 2]);
    })().finally(() => {
      isWriting = false;
    });
    while (isWriting) {
      const seen = await store.get(key);
      expect(contents.some((content) => content.equals(seen))).toBe(true);
      expect(await store.list('race/')).toEqual([key]);
    }
    await writes;
  });

  test.each(['nikhaar.sqlite', 'uploads/../nikhaar.sqlite', '/uploads/a', 'uploads//a', 'uploads/a\\b'])(
    '%s is not a key',
    async (key) => {
      for (const act of ['get', 'put', 'remove', 'list'])
        await expect(open()[act](key, 'x')).rejects.toThrow('not a key');
    },
  );
}
