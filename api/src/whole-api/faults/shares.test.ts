import { once } from 'node:events';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { AlarmRow } from '../../features/notifications/alarm-row';
import { ringAlarms } from '../../features/notifications/ring-alarms';
import { isDatabaseAway } from '../../platform/db/dialect';
import { openDatabase } from '../../platform/db/open-database';
import { createLog } from '../../platform/log';
import { emit } from '../../reactions';
import { createCaller, ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { serveApi } from '../../testing/serve';
import { at, useTestApi, WEDNESDAY } from '../../testing/test-api';

// So long that whatever is answered during a lock cannot have waited for a limit.
const api = useTestApi({ DATABASE_LOCK_SECONDS: '100', DATABASE_STATEMENT_SECONDS: '100' });
const onMysql = inject('mysqlUrl');
const YEAR = '/api/reports?from=2030-01-01&to=2030-12-31';

const twelve = (make) => Promise.all(Array.from({ length: 12 }, (_, index) => make(index)));
const statusesOf = async (answers) => (await answers).map(({ status }) => status).sort();

/** Takes a lock as another program would. Returns the way to release it. */
async function lock(take) {
  const other = await openDatabase(api.config, { migrates: false });
  const trx = await other.transaction();
  await take(trx);
  const release = async () => void (trx.isCompleted() || (await trx.commit()));
  onTestFinished(() => release().then(() => other.destroy()));
  return release;
}
const lockSalon = (id) => lock((trx) => trx('salons').where({ id }).increment('revision'));

/** Resolves once the server has begun on `count` more signed-in calls. */
function arrivalOf(count) {
  return new Promise((resolve) => {
    let seen = 0;
    api.db.on('query-response', function note(_, { sql }) {
      if (!sql.includes('`sessions`') || ++seen < count) return;
      api.db.off('query-response', note);
      resolve();
    });
  });
}

async function expectOthersServed(salon) {
  expect((await api.visitor().get('/readyz')).status).toBe(200);
  expect((await salon.book(await api.signIn('customer'), '11:00')).status).toBe(201);
}

async function impatientApi() {
  const limits = { DATABASE_LOCK_SECONDS: '1', DATABASE_STATEMENT_SECONDS: '1', LOG_LEVEL: 'silent' };
  const served = await serveApi({ ...api.env, ...limits }, () => api.now);
  onTestFinished(served.close);
  return served;
}

test('bookings that wait for a locked salon leave its pages and the probe alone, and then take their turns', async () => {
  const salon = await openSalon(api);
  const customers = await twelve(() => api.signIn('customer'));
  const release = await lockSalon(salon.id);
  const arrived = arrivalOf(12);
  const bookings = twelve((index) => salon.book(customers[index], '11:00'));
  await arrived;

  expect((await api.visitor().get('/readyz')).status).toBe(200);
  expect(await salon.times()).toContain('11:00');
  await release();
  expect(await statusesOf(bookings)).toEqual([201, ...Array(11).fill(409)]);
});

test('a lock that outlasts the limit gives 503s, stores nothing, and spoils no later write', async () => {
  const salon = await openSalon(api);
  const customers = await twelve(() => api.signIn('customer'));
  const { url } = await impatientApi();
  const release = await lockSalon(salon.id);
  const book = (index) => salon.book(createCaller(url, customers[index].cookie), '11:00');

  const answers = await twelve(book);
  expect(
    new Set(
      answers.map(({ status, headers, body }) => `${status} ${headers.get('Retry-After')} ${body.code}`),
    ),
  ).toEqual(new Set(['503 5 database_away', '503 5 busy']));
  await release();
  expect((await book(0)).status).toBe(201);
  expect(await api.db('appointments').where('salon_id', salon.id)).toHaveLength(1);
});

test.runIf(!onMysql)(
  "the embedded database's one connection serves others between a report's statements",
  async () => {
    const { owner } = await openSalon(api);
    const arrived = arrivalOf(1);
    const reports = twelve(() => owner.get(YEAR));
    await arrived;
    const statements = [];
    const note = ({ sql }) => statements.push(sql);
    api.db.on('query', note);
    onTestFinished(() => api.db.off('query', note));

    expect((await api.visitor().get('/readyz')).status).toBe(200);
    const sums = () => statements.filter((sql) => sql.includes('from `payments`')).length;
    const beforeProbe = sums();
    expect(await statusesOf(reports)).toEqual(Array(12).fill(200));
    expect(beforeProbe).toBeLessThan(sums() / 2);
  },
);

test.runIf(!onMysql)('a write outside a transaction waits for the embedded file too', async () => {
  const release = await lockSalon(1);
  const write = Promise.resolve(api.db('settings').insert({ name: 'waited', value: '' }));
  await once(api.db, 'query-error');
  expect((await api.visitor().get('/readyz')).status).toBe(200);
  await release();
  await write;
  await lock(async (other) => expect(await other('settings').pluck('name')).toContain('waited'));
});

describe.runIf(onMysql)('other salons take bookings', () => {
  test.each([
    ['bookings', (salon, customer) => salon.book(customer, '15:00')],
    ['favourites', (salon, customer) => customer.put(`/api/favorites/${salon.id}`)],
    [
      'cancellations',
      (_, customer, visit) => customer.put(`/api/appointments/${visit.id}/status`, { status: 'cancelled' }),
    ],
  ])('while twelve %s wait for a locked salon', async (_, call) => {
    const [locked, other] = [await openSalon(api), await openSalon(api)];
    const customers = await twelve(() => api.signIn('customer'));
    const visits = await twelve((index) =>
      ok(
        locked.book(customers[index], '10:00', {
          date: at(`2030-01-${16 + (index % 4)}`, `${10 + Math.floor(index / 4)}:00`),
        }),
      ),
    );
    const release = await lockSalon(locked.id);
    const arrived = arrivalOf(12);
    const waiting = twelve((index) => call(locked, customers[index], visits[index]));
    await arrived;

    await expectOthersServed(other);
    await release();
    expect((await statusesOf(waiting)).filter((status) => status >= 300 && status !== 409)).toEqual([]);
  });

  test("while one user's twelve changes wait for that user's locked row", async () => {
    const [salon, customer] = [await openSalon(api), await api.signIn('customer')];
    const release = await lock((trx) => trx('users').where('id', customer.user.id).forUpdate());
    const arrived = arrivalOf(12);
    const waiting = twelve(() => customer.put('/api/user/channels', { wants_sms: false }));
    await arrived;

    await expectOthersServed(salon);
    await ok(customer.get('/api/appointments/customer'));
    await release();
    expect(await statusesOf(waiting)).toEqual(Array(12).fill(204));
  });

  test.each([
    ['one owner', 1, async (salon) => Array(12).fill(salon.owner)],
    ['twelve owners', 3, () => twelve(async () => (await openSalon(api)).owner)],
  ])('while twelve year reports of %s are stuck', async (_, share, ownersOf) => {
    const [busy, other] = [await openSalon(api), await openSalon(api)];
    const owners = await ownersOf(busy);
    let release = () => {};
    const released = new Promise((resolve) => {
      release = resolve;
    });
    // A report's sums keep their connections until then, as they would over a large salon's year.
    const query = api.db.client.query.bind(api.db.client);
    const slow = vi.spyOn(api.db.client, 'query').mockImplementation(async (connection, statement) => {
      if (statement.sql.includes('sum(')) await released;
      return query(connection, statement);
    });
    onTestFinished(() => release(slow.mockRestore()));
    const arrived = arrivalOf(12);
    const reports = twelve((index) => owners[index].get(YEAR));
    await arrived;

    await expectOthersServed(other);
    expect(api.db.client.pool.numUsed()).toBeLessThanOrEqual(share);
    release();
    expect(await statusesOf(reports)).toEqual(Array(12).fill(200));
  });
});

test.runIf(onMysql)('the probe answers while every connection is in use', async () => {
  const held = await Promise.all(Array.from({ length: 10 }, () => api.db.transaction()));
  const { status } = await api.visitor().get('/readyz');
  await Promise.all(held.map((trx) => trx.commit()));
  expect(status).toBe(200);
});

test.runIf(onMysql)(
  "a call's statement is cut at the limit, and a migration's or a backup's is not",
  async () => {
    const { db, config } = await impatientApi();
    const unlimited = await openDatabase(config);
    onTestFinished(() => unlimited.destroy());
    const slow = 'select sleep(1.2) as cut from catalogue union all select sleep(0.1)';

    const [failure, [rows]] = await Promise.all([db.raw(slow).catch((error) => error), unlimited.raw(slow)]);
    expect(isDatabaseAway(failure)).toBe(true);
    expect(rows).toEqual([{ cut: 0 }, { cut: 0 }]);
  },
);

test.runIf(onMysql)(
  "a locked salon delays other salons' reminders by one wait, not by one for each visit",
  async () => {
    await AlarmRow.query(api.db).delete();
    const [locked, other] = [await openSalon(api), await openSalon(api)];
    for (const [salon, time] of [
      [locked, '10:00'],
      [locked, '11:00'],
      [locked, '12:00'],
      [other, '15:00'],
    ])
      await ok(salon.book(await api.signIn('customer'), time));
    const served = await impatientApi();
    await lockSalon(locked.id);
    api.setTime(WEDNESDAY, '09:00');

    const failures = [];
    await ringAlarms(
      {
        ...served,
        clock: () => api.now,
        log: createLog('error', { write: (line) => failures.push(line) }),
      },
      emit,
    );
    expect(failures).toHaveLength(1);
    const due = api
      .db(AlarmRow.tableName)
      .join('appointments', 'appointments.id', 'appointment_id')
      .where('due_at', '<=', api.now);
    expect(await due.where('salon_id', other.id)).toEqual([]);
  },
);
