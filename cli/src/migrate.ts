import { appliedMigrations, openDatabase, readConfig } from '@nikhaar/api';

export async function migrateCommand(): Promise<void> {
  const db = await openDatabase(readConfig(process.env), { report: console.log });
  const applied = await appliedMigrations(db).finally(() => db.destroy());
  console.log(`The database is up to date, at ${applied.at(-1)}.`);
}
