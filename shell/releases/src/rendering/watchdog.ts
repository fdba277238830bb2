import { Worker } from 'node:worker_threads';
import { LAST_WORDS_FD } from './messages';

const LIMITS = {
  /** CPU time without a pause. Unlike time on the clock, it does not depend on how busy the machine is. */
  busyMs: 2000,
  /** For code that blocks without using the CPU. */
  blockedMs: 15_000,
  /** Resident memory, which unlike the heap's limit includes buffers. */
  megabytes: 512,
  lookEveryMs: 100,
};

interface Brief {
  limits: typeof LIMITS;
  /** The main thread sets this to 1 whenever it is free. */
  pulse: Int32Array;
  fd: number;
}

/** Runs in a thread of its own, from its source text, so it can use nothing else in this file. */
function keepWatch(): void {
  const { limits, pulse, fd }: Brief = process.getBuiltinModule('node:worker_threads').workerData;
  const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
  let cpuAtPulse = cpuMs();
  let silentMs = 0;

  function end(reason: string): void {
    try {
      process.getBuiltinModule('node:fs').writeSync(fd, reason);
    } finally {
      process.kill(process.pid, 'SIGKILL');
    }
  }

  setInterval(() => {
    silentMs += limits.lookEveryMs;
    if (Atomics.exchange(pulse, 0, 0) === 1) [cpuAtPulse, silentMs] = [cpuMs(), 0];
    if (process.memoryUsage.rss() > limits.megabytes * 2 ** 20)
      end(`It took over ${limits.megabytes} MB of memory.`);
    if (cpuMs() - cpuAtPulse > limits.busyMs) end(`It ran for ${limits.busyMs} ms without a pause.`);
    if (silentMs > limits.blockedMs) end(`It was blocked for ${limits.blockedMs} ms.`);
  }, limits.lookEveryMs);
}

/** Ends this process if it freezes or swells. It watches itself, so that it ends even when its server has died. */
export function startWatchdog(): void {
  const brief: Brief = { limits: LIMITS, pulse: new Int32Array(new SharedArrayBuffer(4)), fd: LAST_WORDS_FD };
  new Worker(`(${keepWatch})()`, { eval: true, workerData: brief }).unref();
  setInterval(() => Atomics.store(brief.pulse, 0, 1), 2 * LIMITS.lookEveryMs).unref();
}
