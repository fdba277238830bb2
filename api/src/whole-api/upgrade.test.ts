import { dayOf, HOLDING_STATUSES } from '@nikhaar/contract';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { checkBooks } from '../features/sales';
import { restore } from '../platform/backup/restore';
import { verifyBackup } from '../platform/backup/verify';
import { readConfig } from '../platform/config/config';
import { migrateTo } from '../platform/db/migrate';
import { openDatabase } from '../platform/db/open-database';
import { tableNames } from '../platform/db/tables';
import { groupBy } from '../platform/group-by';
import { openStore } from '../platform/store/open-store';
import { totalOf } from '../platform/total-of';
import { createCaller, ok } from '../testing/caller';
import { createTestDatabase } from '../testing/database';
import { CREDENTIALS } from '../testing/marketplace';
import { definitionsOf } from '../testing/releases/definitions';
import { FORMATS, layOut, recordingOf } from '../testing/releases/recordings';
import { serveApi } from '../testing/serve';

const HERE = inject('mysqlUrl') ? 'mysql' : 'embedded';
const MONEY_TABLES = ['appointments', 'sales', 'payments', 'gift_cards', 'gift_card_entries'];

async function asStored(config, recording) {
  const db = await openDatabase(config, { migrates: false });
  await layOut(db, recording).finally(() => db.destroy());
  return openDatabase(config);
}

async function fromBackup(config, { backup }) {
  const db = await openDatabase(config, { migrates: false });
  await restore(db, openStore(config), backup, await verifyBackup(backup));
  return db;
}

/** A later release may add fields to an answer and lines to a calendar, and nothing else. */
function expectUnchanged(answer, old, label) {
  if (typeof old !== 'string') expect.soft({ answer }, label).toMatchObject({ answer: old });
  else if (!old.startsWith('BEGIN:VCALENDAR')) expect.soft(answer, label).toBe(old);
  else {
    // The port of the server that was recorded is in its links.
    const linesOf = (text) =>
      text
        .replaceAll('\r\n ', '')
        .replace(/127\.0\.0\.1:\d+/g, 'site')
        .split('\r\n');
    expect.soft(linesOf(answer), label).toEqual(expect.arrayContaining(linesOf(old)));
  }
}

describe.each(FORMATS)('%s', (format) => {
  test('its migrations still make the tables that it made', async () => {
    const { definitions, rows } = recordingOf(format, HERE);
    const { env, drop } = await createTestDatabase();
    const db = await openDatabase(readConfig(env), { migrates: false });
    onTestFinished(() => db.destroy().then(drop));
    await migrateTo(db, rows.knex_migrations.length);

    const comparable = (statements) =>
      statements
        .filter((sql) => !sql.includes('knex_migrations'))
        .map((sql) => sql.replace(/ AUTO_INCREMENT=\d+/, ''))
        .sort();
    expect(comparable(await definitionsOf(db, await tableNames(db)))).toEqual(comparable(definitions));
  });

  describe.each([
    ['its database', HERE, asStored],
    ['its backup of the embedded database', 'embedded', fromBackup],
    ['its backup of MySQL', 'mysql', fromBackup],
  ])('%s', (_, kind, open) => {
    const recording = recordingOf(format, kind);
    const site = {};
    const as = (person) => createCaller(site.url, recording.cookies[person]);

    beforeAll(async () => {
      const { env, drop } = await createTestDatabase();
      const api = await serveApi(
        { ...env, RATE_LIMITS: 'off' },
        () => recording.now,
        (config) => open(config, recording),
      );
      Object.assign(site, api, { drop });
    });
    afterAll(() => site.close().then(site.drop));

    test('gives every answer that it gave', async () => {
      expect(recording.answers.length).toBeGreaterThan(150);
      for (const { person, path, body } of recording.answers)
        expectUnchanged((await as(person).get(path)).body, body, `${path} for ${person}`);
    });

    test("holds exactly the time that its visits held, so every salon's free times are as they were", async () => {
      const { appointments, appointment_items } = recording.rows;
      const visitOf = (item) => appointments.find(({ id }) => id === item.appointment_id);
      const held = appointment_items
        .filter((item) => !item.added && HOLDING_STATUSES.includes(visitOf(item).status))
        .map((item) =>
          [
            visitOf(item).salon_id,
            item.appointment_id,
            item.staff_id,
            item.starts_at,
            item.held_until,
          ].join(),
        );
      const holds = await site
        .db('holds')
        .select('salon_id', 'appointment_id', 'staff_id', 'starts_at', 'ends_at');
      expect(held.length).toBeGreaterThan(5);
      expect(holds.map((hold) => Object.values(hold).join()).sort()).toEqual(held.sort());
      // The test above compares these.
      expect(recording.answers.filter(({ path }) => path.includes('/availability')).length).toBeGreaterThan(
        0,
      );
    });

    test('has books that agree with their ledgers, and each old payment in the book of its day', async () => {
      const { salons, payments } = recording.rows;
      for (const { id } of salons) expect(await checkBooks(site.db, id)).toEqual([]);
      const cash = payments.filter(({ method }) => method === 'cash');
      expect(cash.length).toBeGreaterThan(2);
      const books = groupBy(cash, (each) => `${each.salon_id}/day-book?date=${dayOf(each.created_at)}`);
      for (const [path, own] of books) {
        expect((await ok(as('owner').get(`/api/salons/${path}`))).by_method.cash).toBe(totalOf(own));
      }
    });

    test('knows a request that is sent again after the upgrade', async () => {
      const count = () => Promise.all(MONEY_TABLES.map((table) => site.db(table).count()));
      const before = await count();
      for (const { person, path, body, key, status, id } of recording.keyed) {
        const again = await as(person).post(path, body, { 'Idempotency-Key': key });
        expect.soft([again.status, again.body.id], `${path} ${again.body.message}`).toEqual([status, id]);
      }
      expect(await count()).toEqual(before);
    });

    test('takes its passwords, and numbers the next receipt after its last', async () => {
      await ok(createCaller(site.url).post('/api/login', CREDENTIALS));
      const { id } = recording.rows.appointments.find(({ status }) => status === 'confirmed');
      await ok(as('owner').put(`/api/appointments/${id}/status`, { status: 'completed' }));
      const numbers = await site.db('sales').orderBy('id').pluck('serial');
      expect(numbers).toEqual([...recording.rows.receipts.map(({ number }) => number), numbers.length]);
    });

    if (open === fromBackup) {
      test('serves its uploads', async () => {
        const photo = recording.rows.salons
          .flatMap(({ images }) => JSON.parse(images))
          .find((path) => path.endsWith('.webp'));
        const { status, headers } = await as('visitor').get(`/uploads/salon-images/${photo}`);
        expect([status, headers.get('Content-Type')]).toEqual([200, 'image/webp']);
      });
    }
  });
});
