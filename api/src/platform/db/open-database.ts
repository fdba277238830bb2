import type { Knex } from 'knex';
import { type Config, StartError } from '../config/config';
import type { Report } from './backfill';
import { connect } from './connect';
import { migrate } from './migrate';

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
