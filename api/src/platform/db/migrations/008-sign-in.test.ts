import { expect, onTestFinished, test } from 'vitest';
import { createTestDatabase } from '../../../testing/database';
import { readConfig } from '../../config/config';
import { MIGRATION_NAMES, migrate, migrateTo } from '../migrate';
import { openDatabase } from '../open-database';

const MADE = Date.UTC(2029, 0);

test("an address stays verified unless only Google's word for a mailbox outside Gmail made it so", async () => {
  const { env, drop } = await createTestDatabase();
  const db = await openDatabase(readConfig(env), { migrates: false });
  onTestFinished(() => db.destroy().then(drop));
  await migrateTo(db, MIGRATION_NAMES.indexOf('008-sign-in'));
  for (const [email, google_subject, email_verified_at] of [
    ['made-by-google@example.com', 'a', MADE],
    ['made-by-google@gmail.com', 'b', MADE],
    ['verified-by-link@example.com', 'c', MADE + 1],
    ['made-by-command@example.com', null, MADE],
  ]) {
    const login = { username: email, username_key: email, email, google_subject, email_verified_at };
    await db('users').insert({ ...login, name: 'Asha Rao', role: 'customer', created_at: MADE });
  }

  await migrate(db);
  expect(await db('users').whereNull('email_verified_at').select('email', 'google_subject')).toEqual([
    { email: 'made-by-google@example.com', google_subject: 'a' },
  ]);
});
