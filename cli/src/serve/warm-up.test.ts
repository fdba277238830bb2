import { once } from 'node:events';
import Koa from 'koa';
import { expect, onTestFinished, test } from 'vitest';
import { notReadyUntil } from './warm-up';

test('a process that is still reading its catalogue serves, but says that it is not ready', async () => {
  let finish = () => {};
  const warm = new Promise((resolve) => {
    finish = resolve;
  });
  const server = new Koa()
    .use(notReadyUntil(warm))
    .use((ctx) => {
      ctx.body = 'Served';
    })
    .listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const statusOf = async (path) => (await fetch(`http://127.0.0.1:${server.address().port}${path}`)).status;

  expect([await statusOf('/readyz'), await statusOf('/salons/1')]).toEqual([503, 200]);
  finish();
  expect(await statusOf('/readyz')).toBe(200);
});
