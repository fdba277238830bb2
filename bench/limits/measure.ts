// Sends the largest requests that are allowed to one built server, and watches its event loop and its memory.
import { randomUUID } from 'node:crypto';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createSalon } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { connect } from '../../api/src/platform/db/connect';
import { clientAt, newCookie } from '../../api/src/testing/rush';
import { familyMemoryMb, peakMemoryMb } from '../api/usage';
import { startSite } from '../server';
import { atMost, type Row, rounded } from '../table';
import { LARGE_REQUESTS, type Site } from './requests';

const LONGEST_STALL_MS = 100;
const MOST_MEMORY_MB = 500;
const SALON = {
  name: 'Full House',
  city: 'Pune',
  address: '9 Lake Road',
  phone: '9876543210',
  description: 'Made for a test.',
};

async function openSite(db: Knex, url: string): Promise<Site> {
  const cookies = {
    owner: await newCookie(db, 'salon_owner', Date.now()),
    customer: await newCookie(db, 'customer', Date.now()),
  };
  const newSalon: Site['newSalon'] = async () =>
    (
      await clientAt(url, cookies.owner)(createSalon, {
        headers: { 'idempotency-key': randomUUID() },
        body: SALON,
      })
    ).id;
  const send: Site['send'] = async (path, body, as = 'owner') => {
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      body,
      headers: { Cookie: cookies[as] },
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${answer.slice(0, 300)}`);
  };
  return { db, salonId: await newSalon(), newSalon, send };
}

async function measureOn(label: string, databaseUrl?: string): Promise<Row[]> {
  const dataDir = await mkdtemp(join(tmpdir(), 'nikhaar-limits-'));
  const settings = {
    DATA_DIR: dataDir,
    STALL_FILE: join(dataDir, 'stall'),
    ...(databaseUrl && { DATABASE_URL: databaseUrl }),
  };
  const server = await startSite(settings, undefined, [
    '--import',
    join(import.meta.dirname, 'stall-probe.js'),
  ]);
  const db = connect({ databaseUrl, dataDir });

  async function longestStall(): Promise<number> {
    await rm(settings.STALL_FILE, { force: true });
    process.kill(server.pid, 'SIGUSR2');
    for (;;) {
      await setTimeout(20);
      const written = await readFile(settings.STALL_FILE, 'utf8').catch(() => '');
      if (written) return Number(written);
    }
  }

  let together = 0;
  const sampler = setInterval(() => {
    together = Math.max(together, familyMemoryMb(server.pid));
  }, 20);

  try {
    const site = await openSite(db, server.url);
    const rows: Row[] = [];
    for (const { name, prepare } of LARGE_REQUESTS) {
      const send = await prepare(site);
      await longestStall();
      const start = performance.now();
      await send();
      const [seconds, stall] = [(performance.now() - start) / 1000, await longestStall()];
      const sofar = `${rounded(seconds)} s, stall ${rounded(stall)} ms, peak so far ${rounded(peakMemoryMb(server.pid))} MB, ${rounded(together)} with its child`;
      console.error(`${label}: ${name}: ${sofar}`);
      rows.push(atMost(`${label}, longest stall: ${name}`, stall, LONGEST_STALL_MS, 'ms'));
    }
    return [
      ...rows,
      atMost(`${label}, peak memory through all of these`, peakMemoryMb(server.pid), MOST_MEMORY_MB, 'MB'),
      { measure: `${label}, together with an image's process`, figure: `${rounded(together)} MB` },
    ];
  } finally {
    clearInterval(sampler);
    await Promise.all([db.destroy(), server.stop()]);
    await rm(dataDir, { recursive: true });
  }
}

export async function measureLimits(mysqlUrl: string): Promise<Row[]> {
  return [...(await measureOn('Embedded')), ...(await measureOn('MySQL', mysqlUrl))];
}
