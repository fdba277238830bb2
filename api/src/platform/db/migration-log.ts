// Which migrations a database has, and how far an unfinished one has come. The first table is the one that
// Knex's own migrator keeps, which earlier releases read. Its lock table is not used, as a kill leaves it locked.
import type { Knex } from 'knex';

const APPLIED = 'knex_migrations';
const PROGRESS = 'knex_migrations_progress';
export const LOG_TABLES = [APPLIED, PROGRESS] as const;

/** A backfill of a migration, counted from 1. Step 0 marks the migration itself as begun. */
export interface Step {
  migration: string;
  step: number;
}

export async function createLog(db: Knex): Promise<void> {
  if (!(await db.schema.hasTable(APPLIED))) {
    await db.schema.createTable(APPLIED, (table) => {
      table.increments();
      table.string('name');
      table.integer('batch');
      table.timestamp('migration_time');
    });
  }
  if (!(await db.schema.hasTable(PROGRESS))) {
    await db.schema.createTable(PROGRESS, (table) => {
      table.increments();
      table.string('migration').notNullable();
      table.integer('step').notNullable();
      table.bigInteger('last_id').notNullable();
    });
  }
}

export async function appliedMigrations(db: Knex): Promise<string[]> {
  return (await db.schema.hasTable(APPLIED)) ? db(APPLIED).orderBy('id').pluck('name') : [];
}

/** The migration that is running, or was cut off. */
export async function unfinishedMigration(db: Knex): Promise<string | undefined> {
  if (!(await db.schema.hasTable(PROGRESS))) return undefined;
  return (await db(PROGRESS).first('migration'))?.migration;
}

/** Begins a step unless it has begun, and returns the id of the last row that it has done. */
export async function beginStep(db: Knex, step: Step): Promise<number> {
  const begun = await db(PROGRESS).where(step).first('last_id');
  if (!begun) await db(PROGRESS).insert({ ...step, last_id: 0 });
  return begun?.last_id ?? 0;
}

export async function noteProgress(trx: Knex, step: Step, lastId: number): Promise<void> {
  await trx(PROGRESS).where(step).update({ last_id: lastId });
}

/** Migrations that are applied together share this number. */
export async function nextBatch(db: Knex): Promise<number> {
  return ((await db(APPLIED).orderBy('batch', 'desc').first('batch'))?.batch ?? 0) + 1;
}

export function noteApplied(db: Knex, name: string, batch: number): Promise<void> {
  return db.transaction(async (trx) => {
    await trx(APPLIED).insert({ name, batch, migration_time: trx.fn.now() });
    await trx(PROGRESS).where({ migration: name }).delete();
  });
}
