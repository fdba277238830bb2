import type { Knex } from 'knex';
import { type Config, StartError } from './config';
import type { Report } from './db/backfill';
import { connect } from './db/connect';
import { migrate } from './db/migrate';
import { withStartLock } from './db/start-lock';

const DEMO_MARK = { name: 'demo', value: 'true' };

/** Connects and migrates. Whatever stops that becomes one line that says where to look. */
export async function openDatabase(
  config: Config,
  { migrates = true, report }: { migrates?: boolean; report?: Report } = {},
): Promise<Knex> {
  let db: Knex | undefined;
  try {
    db = connect(config);
    await (migrates ? migrate(db, report) : db.raw('select 1'));
    return db;
  } catch (error) {
    await db?.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    const where = config.databaseUrl ? 'at DATABASE_URL' : `in DATA_DIR (${config.dataDir})`;
    throw new StartError(`Cannot open the database ${where}: ${message.split('\n')[0] || code}`);
  }
}

/** Whether the database was seeded as a demo, whose passwords are public. */
export async function holdsDemo(db: Knex): Promise<boolean> {
  return (await db('settings').where(DEMO_MARK).first()) !== undefined;
}

/** Fills an empty database with demo data, all or nothing. A database with any account is left alone. */
export async function seedIfEmpty(db: Knex, now: number, onStart: () => void): Promise<void> {
  await withStartLock(db, async () => {
    if (await db('users').first('id')) return;
    onStart();
    const { seedDemo } = await import('./demo/seed');
    await db.transaction(async (trx) => {
      await seedDemo(trx, now);
      await trx('settings').insert(DEMO_MARK);
    });
  });
}

export async function hasAdmin(db: Knex): Promise<boolean> {
  return (await db('users').where({ role: 'admin' }).first('id')) !== undefined;
}
