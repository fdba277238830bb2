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

export const MIGRATION_NAMES = Object.keys(MIGRATIONS);

export async function appliedMigrations(db: Knex): Promise<string[]> {
  return (await db.schema.hasTable('knex_migrations'))
    ? db('knex_migrations').orderBy('id').pluck('name')
    : [];
}

/** Applies those of the first `count` migrations that the database lacks. The caller holds the start lock. */
export async function migrateTo(db: Knex, count = MIGRATION_NAMES.length): Promise<void> {
  const unknown = (await appliedMigrations(db)).find((name) => !MIGRATION_NAMES.includes(name));
  if (unknown) throw new Error(`a newer release has migrated it (${unknown}). Upgrade, or restore a backup.`);

  const migrationSource: Knex.MigrationSource<[string, Migration]> = {
    getMigrations: async () => Object.entries(MIGRATIONS).slice(0, count),
    getMigrationName: ([name]) => name,
    getMigration: async ([name, { up }]) => ({
      up,
      down: () => Promise.reject(new Error(`${name} cannot be undone. Restore a backup instead.`)),
    }),
  };
  await db.migrate.latest({ migrationSource });
}

/** Applies the migrations that the database lacks. */
export function migrate(db: Knex): Promise<void> {
  return withStartLock(db, () => migrateTo(db));
}
