import { createConnection } from 'mysql2/promise';
import { beforeAll, describe, expect, inject, test, vi } from 'vitest';
import { startWorker } from '../background/worker';
import { createLog } from '../log';
import { auditDiary, SOUND } from '../testing/audit-diary';
import { createCaller } from '../testing/caller';
import { prepareRush } from '../testing/rush';
import { serveApi } from '../testing/serve';
import { hasMysqld, startMysql } from '../testing/servers/mysql-server';
import { at, MONDAY } from '../testing/test-api';

const now = Date.parse(at(MONDAY, '09:00'));
const PATIENTLY = { timeout: 30_000, interval: 100 };

// It stops its server, so it needs one of its own.
describe.runIf(inject('mysqlUrl') && hasMysqld())('when MySQL goes away during bookings', () => {
  const logged = [];
  let mysql: Awaited<ReturnType<typeof startMysql>>;
  let api: Awaited<ReturnType<typeof serveApi>>;

  beforeAll(async () => {
    mysql = await startMysql(['--innodb-flush-log-at-trx-commit=2']);
    const connection = await createConnection(mysql.url);
    await connection.query('create database outage').finally(() => connection.end());
    api = await serveApi({ DATABASE_URL: `${mysql.url}/outage`, LOG_LEVEL: 'silent' }, () => now);
    const log = createLog('error', { write: (line) => logged.push(JSON.parse(line).msg) });
    const stopWorker = startWorker({ ...api, log, clock: () => now }, api.url);
    return () => stopWorker().then(api.close).finally(mysql.stop);
  });

  test.each(['SIGTERM', 'SIGKILL'])(
    'by %s, calls answer 503 and then recover by themselves',
    { timeout: 180_000 },
    async (signal) => {
      const visitor = createCaller(api.url);
      const rush = await prepareRush(api.db, api.url, now);
      let halted = Promise.resolve();
      logged.length = 0;
      await rush.run([api.url], (sent) => {
        if (sent === 60) halted = mysql.halt(signal);
        return sent < 120;
      });
      await halted;
      await rush.run([api.url], (sent) => sent < 20);

      const refused = await visitor.get('/api/salons');
      expect(refused.status).toBe(503);
      expect(refused.body.message).toBe(
        'We cannot reach our database just now. Please try again in a moment.',
      );
      expect(refused.headers.get('Retry-After')).toBe('5');
      expect((await visitor.get('/readyz')).status).toBe(503);
      expect((await visitor.get('/healthz')).status).toBe(200);
      await vi.waitFor(() => expect(logged).toContain('Background job failed'), PATIENTLY);

      await mysql.resume();
      expect((await visitor.get('/readyz')).status).toBe(200);
      const doneBefore = rush.tally['book done'];
      await rush.run([api.url], (sent) => sent < 40);
      expect(rush.tally['book done']).toBeGreaterThan(doneBefore);
      expect(new Set(Object.keys(rush.tally).map((key) => key.split(' ')[1]))).toEqual(
        new Set(['done', '409', '503']),
      );
      expect(await auditDiary(api.db, rush.acknowledged)).toEqual(SOUND);

      const due = () => api.db('outbox').where('status', 'waiting').where('due_at', '<=', now);
      await createCaller(api.url).post('/api/password-reset', {
        email: (await api.db('users').first()).email,
      });
      await vi.waitFor(
        async () => expect(await due().where('kind', 'password_reset')).toEqual([]),
        PATIENTLY,
      );
      expect(await api.db('outbox').where('kind', 'password_reset')).not.toEqual([]);
    },
  );
});
