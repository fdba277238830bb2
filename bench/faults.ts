// `npm run bench -- faults [rush|limits|searches] [requests]`: the fault tests' rush, at full size, through two
// built servers on MySQL, then the largest requests that are allowed, and the costliest searches.
import { connect } from '../api/src/platform/db/connect';
import { auditDiary } from '../api/src/testing/audit-diary';
import { prepareRush } from '../api/src/testing/rush';
import { measureLimits } from './limits/measure';
import { emptyDatabase, openMysql } from './mysql';
import { measureSearches } from './searches';
import { type Server, startSite } from './server';
import { atMost, type Part, type Row } from './table';

async function rushThrough(databaseUrl: string, requests: number): Promise<Row[]> {
  const db = connect({ databaseUrl, dataDir: '' });
  const servers: Server[] = [];
  try {
    const first = await startSite({ DATABASE_URL: databaseUrl });
    servers.push(first);
    servers.push(await startSite({ DATABASE_URL: databaseUrl }));
    const rush = await prepareRush(db, first.url, Date.now());
    await rush.run(
      servers.map(({ url }) => url),
      (sent) => sent < requests,
    );

    const audit = await auditDiary(db, rush.acknowledged);
    const count = (outcome: RegExp): number =>
      Object.entries(rush.tally).reduce((sum, [name, times]) => sum + (outcome.test(name) ? times : 0), 0);
    const outcomes = [/book done/, /move done/, /cancel done/, /409/].map(count).join(', ');
    return [
      {
        measure: `Of ${requests} requests to two processes: booked, moved, cancelled, refused`,
        figure: outcomes,
      },
      atMost('Answered in any other way', count(/ (?!done|409)/), 0, 'requests'),
      atMost('Overlapping', audit.overlapping.length, 0, 'visits'),
      atMost('Half-written', audit.halfWritten.length, 0, 'visits'),
      atMost('Not as acknowledged', audit.notAsAcknowledged.length, 0, 'visits'),
    ];
  } finally {
    await Promise.all([db.destroy(), ...servers.map((server) => server.stop())]);
  }
}

export const run: Part = async (args) => {
  const only = args.find((arg) => ['rush', 'limits', 'searches'].includes(arg));
  const requests = Number(args.find((arg) => /^\d+$/.test(arg)) ?? 10_000);
  const mysql = await openMysql();
  const database = (): Promise<string> => emptyDatabase(mysql.url, 'nikhaar_bench_faults');
  try {
    const rows: Row[] = [];
    if (!only || only === 'rush') rows.push(...(await rushThrough(await database(), requests)));
    if (!only || only === 'limits') rows.push(...(await measureLimits(await database())));
    if (!only || only === 'searches') rows.push(...(await measureSearches(mysql.url)));
    return rows;
  } finally {
    await mysql.stop();
  }
};
