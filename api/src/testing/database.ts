import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, test } from 'vitest';
import { createLogin, dropLogin } from './servers/mysql-login';

/** Settings for a new, empty database: on the run's MySQL server if it has one, or else an embedded file. */
export async function createTestDatabase(serverUrl = inject('mysqlUrl')) {
  const dataDir = await mkdtemp(join(tmpdir(), 'nikhaar-test-'));
  const removeFiles = () => rm(dataDir, { recursive: true, force: true });
  if (!serverUrl) return { env: { DATA_DIR: dataDir }, drop: removeFiles };

  const name = `nikhaar_test_${randomBytes(8).toString('hex')}`;
  return {
    env: { DATA_DIR: dataDir, DATABASE_URL: await createLogin(serverUrl, name) },
    drop: () => Promise.all([dropLogin(serverUrl, name), removeFiles()]),
  };
}

/** For a slow test whose result no database decides. The run on MySQL leaves it out. */
export const testOnce = test.runIf(!inject('mysqlUrl'));
