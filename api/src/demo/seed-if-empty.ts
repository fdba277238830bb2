import type { Knex } from 'knex';
import { withStartLock } from '../platform/db/start-lock';

const DEMO_MARK = { name: 'demo', value: 'true' };

/** Whether the database was seeded as a demo, whose passwords are public. */
export async function holdsDemo(db: Knex): Promise<boolean> {
  return (await db('settings').where(DEMO_MARK).first()) !== undefined;
}

/** Fills an empty database with demo data, all or nothing. A database with any account is left alone. */
export async function seedIfEmpty(db: Knex, now: number, onStart: () => void): Promise<void> {
  await withStartLock(db, async () => {
    if (await db('users').first('id')) return;
    onStart();
    const { seedDemo } = await import('./seed');
    await db.transaction(async (trx) => {
      await seedDemo(trx, now);
      await trx('settings').insert(DEMO_MARK);
    });
  });
}
