import { existsSync } from 'node:fs';
import {
  backUp,
  checkStore,
  embeddedFileIn,
  openDatabase,
  openStore,
  readConfig,
  restore,
  StartError,
  summaryOf,
  verifyBackup,
} from '@nikhaar/api';

export async function backupCommand(file: string): Promise<void> {
  const config = readConfig(process.env);
  if (existsSync(file)) throw new StartError(`${file} already exists. Name a new file.`);
  if (!config.databaseUrl && !existsSync(embeddedFileIn(config.dataDir)))
    throw new StartError(`DATA_DIR (${config.dataDir}) holds no database, and DATABASE_URL is not set.`);

  const db = await openDatabase(config, { migrates: false });
  try {
    const contents = await backUp(db, openStore(config), file).catch((error: NodeJS.ErrnoException) => {
      throw error.syscall ? new StartError(`No backup was made: ${error.message}`) : error;
    });
    console.log(`Saved ${summaryOf(contents)} in ${file}`);
  } finally {
    await db.destroy();
  }
}

export async function restoreCommand(file: string, { check = false }: { check?: boolean }): Promise<void> {
  const contents = await verifyBackup(file);
  const summary = `${summaryOf(contents)}, from ${contents.taken_at}`;
  if (check) return console.log(`The backup is whole: ${summary}`);

  const config = readConfig(process.env);
  const store = openStore(config);
  await checkStore(store);
  const db = await openDatabase(config, { migrates: false });
  await restore(db, store, file, contents, console.log).finally(() => db.destroy());
  console.log(`Restored ${summary}`);
}
