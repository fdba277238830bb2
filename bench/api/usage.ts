// Read from /proc, so these are NaN on other systems, and for a database on another machine.
import { readFileSync } from 'node:fs';
import type { Knex } from 'knex';

const TICK_MS = 10;

function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** User and system time of all of a process's threads. */
export function cpuMs(pid: number): number {
  const [user, system] = textOf(`/proc/${pid}/stat`).split(') ').at(-1)?.split(' ').slice(11, 13) ?? [];
  return (Number(user) + Number(system)) * TICK_MS;
}

export function peakMemoryMb(pid: number): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(textOf(`/proc/${pid}/status`))?.[1]) * 1024) / 1e6;
}

/** What a process and its children hold just now. */
export function familyMemoryMb(pid: number): number {
  const children = textOf(`/proc/${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  const kilobytesOf = (each: string | number): number =>
    Number(/VmRSS:\s*(\d+)/.exec(textOf(`/proc/${each}/status`))?.[1] ?? 0);
  return ([pid, ...children].reduce<number>((sum, each) => sum + kilobytesOf(each), 0) * 1024) / 1e6;
}

export async function mysqlPid(db: Knex): Promise<number> {
  const [[{ file }]] = await db.raw('select @@pid_file as file');
  return Number.parseInt(textOf(file), 10);
}
