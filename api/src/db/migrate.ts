import type { Knex } from 'knex';
import * as accounts from './migrations/001-accounts';
import * as salons from './migrations/002-salons';
import * as visits from './migrations/003-visits';
import * as money from './migrations/004-money';
import * as messages from './migrations/005-messages';
import { withStartLock } from './start-lock';

interface Migration {
  up: (knex: Knex) => Promise<void>;
}

// Listed here, not found on disk, so that the bundled server carries them.
const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': accounts,
  '002-salons': salons,
  '003-visits': visits,
  '004-money': money,
  '005-messages': messages,
};

const migrationSource: Knex.MigrationSource<[string, Migration]> = {
  getMigrations: async () => Object.entries(MIGRATIONS),
  getMigrationName: ([name]) => name,
  getMigration: async ([name, { up }]) => ({
    up,
    down: () => Promise.reject(new Error(`${name} cannot be undone. Restore a backup instead.`)),
  }),
};

/** Applies the migrations that the database lacks. */
export async function migrate(db: Knex): Promise<void> {
  await withStartLock(db, () => db.migrate.latest({ migrationSource }));
}
