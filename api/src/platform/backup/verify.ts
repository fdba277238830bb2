import { StartError } from '../config/config';
import { MIGRATION_NAMES } from '../db/migrate';
import { isKey } from '../store/store';
import { readArchive } from './archive';
import {
  CONTENTS,
  type Contents,
  contents,
  FILE_ENTRY,
  FORMAT,
  HEADER,
  header,
  ROWS_ENTRY,
  rows,
} from './format';

function tooNew(path: string): StartError {
  return new StartError(`${path} was made by a newer release. Upgrade, then restore it.`);
}

async function readThrough(path: string): Promise<Contents> {
  const counts = new Map<string, number>();
  let files = 0;
  let format: number | undefined;
  let stated: Contents | undefined;

  for await (const { name, content } of readArchive(path)) {
    const json = (): unknown => JSON.parse(content.toString());
    const table = ROWS_ENTRY.exec(name)?.[1];
    if (!format) {
      if (name !== HEADER) throw new Error(`it does not start with ${HEADER}`);
      ({ format } = header.parse(json()));
      if (format > FORMAT) throw tooNew(path);
    } else if (table) counts.set(table, (counts.get(table) ?? 0) + rows.parse(json()).length);
    else if (name === CONTENTS) stated = contents.parse(json());
    else if (isKey(FILE_ENTRY.exec(name)?.[1] ?? '')) files++;
    else throw new Error(`it has the entry ${JSON.stringify(name)}`);
  }

  if (!stated) throw new Error('its end is missing');
  for (const table of [...counts.keys(), ...Object.keys(stated.tables)]) {
    if ((counts.get(table) ?? 0) !== stated.tables[table]?.rows) throw new Error(`${table} is incomplete`);
  }
  if (files !== stated.files) throw new Error('its files are incomplete');
  return stated;
}

/** Reads a whole backup, and refuses it unless this release can restore all of it. */
export async function verifyBackup(path: string): Promise<Contents> {
  const stated = await readThrough(path).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof StartError) throw error;
    if (error.syscall) throw new StartError(`Cannot read the backup: ${error.message}`);
    // A parser's message would quote the data.
    const reason = /^(Zod|Syntax)Error$/.test(error.name) ? 'an entry is unreadable' : error.message;
    throw new StartError(`${path} is damaged, or is not a backup: ${reason}`);
  });
  if (stated.migrations.some((name, index) => name !== MIGRATION_NAMES[index])) throw tooNew(path);
  return stated;
}
