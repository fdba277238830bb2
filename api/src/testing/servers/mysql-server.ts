import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createConnection } from 'mysql2/promise';
import { freePorts } from './free-ports';
import { withDatabase } from './mysql-login';

const START_ATTEMPTS = 300;
const MYSQLD = process.env.MYSQLD ?? 'mysqld';

export const hasMysqld = () => spawnSync(MYSQLD, ['--version']).status === 0;

async function answers(url) {
  for (let attempt = 0; attempt < START_ATTEMPTS; attempt++) {
    const connection = await createConnection(url).catch(() => setTimeout(200));
    if (connection) return connection.end().then(() => true);
  }
  return false;
}

/** Starts a throwaway MySQL on loopback, left on its default character set. It can `halt` and `resume`, or be sent a `signal`. */
export async function startMysql(extraOptions = []) {
  const folder = await mkdtemp(join(tmpdir(), 'nikhaar-mysql-'));
  const log = join(folder, 'error.log');
  const options = ['--no-defaults', `--datadir=${join(folder, 'data')}`, `--log-error=${log}`];
  // The data is thrown away, so nothing needs to wait for the disk.
  options.push(
    '--innodb-flush-method=nosync',
    '--innodb-flush-log-at-trx-commit=0',
    '--innodb-doublewrite=OFF',
  );
  // Each of these costs time, and changes no query's answer or locks.
  options.push('--performance-schema=OFF', '--innodb-file-per-table=OFF', '--innodb-log-writer-threads=OFF');
  if (process.getuid?.() === 0) options.push('--user=root');

  try {
    execFileSync(MYSQLD, [...options, '--initialize-insecure']);
  } catch (cause) {
    throw new Error('Put mysqld 8.4 on PATH, name it in MYSQLD, or point DATABASE_URL at a server.', {
      cause,
    });
  }

  const [port] = await freePorts(1);
  const listen = ['--bind-address=127.0.0.1', `--port=${port}`, `--socket=${join(folder, 'socket')}`];
  const url = `mysql://root@127.0.0.1:${port}`;
  let server: ChildProcess;
  let exited: Promise<unknown>;

  async function halt(signal) {
    server.kill(signal);
    await exited;
  }
  async function stop() {
    await halt('SIGKILL');
    await rm(folder, { recursive: true, force: true });
  }
  async function resume() {
    server = spawn(MYSQLD, [...options, ...listen, '--mysqlx=OFF', '--skip-log-bin', ...extraOptions], {
      stdio: 'ignore',
    });
    exited = once(server, 'exit');
    if (await answers(url)) return;

    const reason = await readFile(log, 'utf8');
    await stop();
    throw new Error(`MySQL did not start:\n${reason}`);
  }

  await resume();
  return { url, folder, stop, halt, resume, signal: (name) => server.kill(name) };
}

/** Vitest's global set-up. Tests make and drop their own databases and users, and never touch the one in DATABASE_URL. */
export async function setup(project) {
  const given = process.env.DATABASE_URL;
  const server = given ? { url: withDatabase(given, '') } : await startMysql();
  project.provide('mysqlUrl', server.url);
  return server.stop;
}
