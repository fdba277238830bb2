import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createConnection } from 'mysql2/promise';
import { inject } from 'vitest';

/** Settings for a new, empty database: on the run's MySQL server if it has one, or else an embedded file. */
export async function createTestDatabase() {
  const dataDir = await mkdtemp(join(tmpdir(), 'nikhaar-test-'));
  const removeFiles = () => rm(dataDir, { recursive: true, force: true });
  const serverUrl = inject('mysqlUrl');
  if (!serverUrl) return { env: { DATA_DIR: dataDir }, drop: removeFiles };

  async function onServer(sql) {
    const connection = await createConnection(serverUrl);
    await connection.query(sql).finally(() => connection.end());
  }

  // No character set is named, so the tables must bring their own.
  const name = `nikhaar_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`create database ${name}`);
  return {
    env: { DATA_DIR: dataDir, DATABASE_URL: new URL(`/${name}`, serverUrl).href },
    drop: () => Promise.all([onServer(`drop database ${name}`), removeFiles()]),
  };
}
