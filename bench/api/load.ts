import { type Ask, CONNECTIONS, send } from './http';
import { cpuMs } from './usage';

const TIMED_MS = 1000 * Number(process.env.BENCH_SECONDS ?? 2);
const WARM_UP_MS = TIMED_MS / 2;
const FEWEST_TIMED = 40;

export interface Figures {
  /** The first request, sent alone. */
  firstMs: number;
  p95Ms: number;
  perSecond: number;
  /** For one request. */
  cpuMs: { server: number; database: number };
}

export interface Load {
  asks: Ask[];
  /** For asks that cannot be repeated. The first quarter is the warm-up. */
  once?: boolean;
}

export interface Target {
  url: string;
  pid: number;
  mysqlPid: number;
}

/** Each connection sends its next request as soon as it has an answer. */
async function keepBusy(url: URL, next: (sent: number, elapsedMs: number) => Ask | false): Promise<number[]> {
  const start = performance.now();
  const times: number[] = [];
  let sent = 0;
  async function connection(): Promise<void> {
    for (;;) {
      const ask = next(sent++, performance.now() - start);
      if (!ask) return;
      times.push((await send(url, ask)).ms);
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return times;
}

export async function measureLoad(target: Target, { asks, once }: Load): Promise<Figures> {
  const url = new URL(target.url);
  let position = 0;
  const take = (): Ask => asks[position++ % asks.length] as Ask;

  const { ms: firstMs } = await send(url, take());
  await keepBusy(
    url,
    (_, ms) => (once ? position < asks.length / 4 : ms < WARM_UP_MS || position < asks.length) && take(),
  );

  const before = { server: cpuMs(target.pid), database: cpuMs(target.mysqlPid), time: performance.now() };
  const times = await keepBusy(
    url,
    (sent, ms) => (once ? position < asks.length : ms < TIMED_MS || sent < FEWEST_TIMED) && take(),
  );
  const count = times.length;
  return {
    firstMs,
    p95Ms: times.sort((a, b) => a - b)[Math.ceil(count * 0.95) - 1] as number,
    perSecond: (count * 1000) / (performance.now() - before.time),
    cpuMs: {
      server: (cpuMs(target.pid) - before.server) / count,
      database: (cpuMs(target.mysqlPid) - before.database) / count,
    },
  };
}
