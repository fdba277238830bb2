import { spawnSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

test('a server that has run out of file descriptors outlives the fork that fails', () => {
  const contents = `
    import { openSync } from 'node:fs';
    import { startProcess } from './rendering-process';
    const say = console.log;
    say('started');
    try { for (;;) openSync(process.execPath); } catch {}
    const child = startProcess('renderer.cjs', { onStray() {}, onCrash() {} });
    child.ask({ kind: 'load', path: '/' }).catch((error) => { child.end(); say(error.message); });`;
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    platform: 'node',
    write: false,
  }).outputFiles;
  // In a process group of its own, which is all that a stray signal could reach.
  const { status, stdout } = spawnSync('sh', ['-c', 'ulimit -n 64; exec "$0"', process.execPath], {
    input: text,
    detached: true,
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/process stopped.*EMFILE/)]);
});
