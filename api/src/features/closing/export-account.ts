import { isoOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { UserRow } from '../identity';
import { PERSONAL_DATA } from './personal-data';

/** What is stored about one person. */
export async function personalData(db: Knex, user: UserRow, now: number): Promise<object> {
  const file = { exported_at: isoOf(now) };
  for (const { exportOf } of PERSONAL_DATA) Object.assign(file, await exportOf?.(db, user, now));
  return file;
}
