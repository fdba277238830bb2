import { beforeAll, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { startWorker } from '../../jobs';
import { createLog } from '../../platform/log';
import { auditDiary, SOUND } from '../../testing/audit-diary';
import { createCaller } from '../../testing/caller';
import { prepareRush } from '../../testing/rush';
import { serveApi } from '../../testing/serve';
import { createLogin, onServer } from '../../testing/servers/mysql-login';
import { hasMysqld, startMysql } from '../../testing/servers/mysql-server';
import { at, MONDAY } from '../../testing/test-api';

const now = Date.parse(at(MONDAY, '09:00'));
const MESSAGE = {
  name: 'Asha Rao',
  email: 'asha@example.com',
  topic: 'booking',
  message: 'Are you open on Holi?',
};
const PATIENTLY = { timeout: 30_000, interval: 100 };

// It stops its server, so it needs one of its own.
describe.runIf(inject('mysqlUrl') && hasMysqld())('when MySQL goes away during bookings', () => {
  const logged = [];
  let mysql: Awaited<ReturnType<typeof startMysql>>;
  let api: Awaited<ReturnType<typeof serveApi>>;
  let env: Record<string, string>;

  beforeAll(async () => {
    mysql = await startMysql(['--innodb-flush-log-at-trx-commit=2']);
    env = { DATABASE_URL: await createLogin(mysql.url, 'outage'), LOG_LEVEL: 'silent', RATE_LIMITS: 'off' };
    api = await serveApi(env, () => now);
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

  test('by SIGSTOP, which closes no connection, calls and the probe answer 503 and then recover', async () => {
    const impatient = await serveApi(
      { ...env, DATABASE_LOCK_SECONDS: '1', DATABASE_STATEMENT_SECONDS: '1' },
      () => now,
    );
    onTestFinished(impatient.close);
    const paths = ['/readyz', '/readyz', '/api/salons', '/api/salons'];
    const statuses = () => Promise.all(paths.map(async (path) => (await fetch(impatient.url + path)).status));
    expect(await statuses()).toEqual([200, 200, 200, 200]);

    mysql.signal('SIGSTOP');
    onTestFinished(() => mysql.signal('SIGCONT'));
    expect(await statuses()).toEqual([503, 503, 503, 503]);
    mysql.signal('SIGCONT');
    await vi.waitFor(async () => expect(await statuses()).toEqual([200, 200, 200, 200]), PATIENTLY);
  });

  test.each(['read_only', 'super_read_only', 'transaction_read_only'])(
    'by %s, writes and the probe answer 503, and no connection to it is used again',
    async (setting) => {
      const writable = () => onServer(mysql.url, `set global ${setting} = 0, global read_only = 0`);
      const visitor = createCaller(api.url);
      const connections = () =>
        Promise.all(
          [1, 2, 3].map(async () => (await api.db.raw('select connection_id() as id, sleep(0.01)'))[0][0].id),
        );
      // The same words twice would be one message, and so no write.
      const write = () => visitor.post('/api/contact-messages', { ...MESSAGE, message: `About ${setting}` });
      const before = await connections();
      await onServer(mysql.url, `set global ${setting} = 1`);
      onTestFinished(writable);

      expect((await visitor.get('/readyz')).status).toBe(503);
      const during = await connections();
      expect(during.filter((id) => before.includes(id))).toEqual([]);
      expect(await write()).toMatchObject({ status: 503, body: { code: 'database_away' } });
      expect((await connections()).filter((id) => during.includes(id))).toEqual([]);
      expect((await visitor.get('/api/salons')).status).toBe(200);

      await writable();
      expect((await visitor.get('/readyz')).status).toBe(200);
      expect((await write()).status).toBeLessThan(300);
    },
  );
});
