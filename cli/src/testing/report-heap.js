// Preloaded into a server under test, which then prints its memory in use on SIGUSR2.
import { setImmediate } from 'node:timers/promises';

process.on('SIGUSR2', async () => {
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc?.();
    await setImmediate();
  }
  const { heapUsed, external } = process.memoryUsage();
  console.log(`heap ${heapUsed} external ${external}.`);
});
