import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createConnection } from 'mysql2/promise';
import { createLogin, dropLogin } from '../api/src/testing/servers/mysql-login';
import { CACHE_DIR } from './server';

export interface Mysql {
  url: string;
  stop: () => Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The server in `DATABASE_URL`, or one on the cached data. Commits and the binary log are as durable as by default. */
export async function openMysql(): Promise<Mysql> {
  if (process.env.DATABASE_URL) return { url: process.env.DATABASE_URL, stop: async () => {} };

  const mysqld = process.env.MYSQLD ?? 'mysqld';
  const [data, log] = [join(CACHE_DIR, 'mysql'), join(CACHE_DIR, 'mysql.log')];
  const options = ['--no-defaults', `--datadir=${data}`, `--log-error=${log}`];
  options.push('--innodb-buffer-pool-size=2G', '--innodb-redo-log-capacity=1G');
  if (process.getuid?.() === 0) options.push('--user=root');
  try {
    mkdirSync(CACHE_DIR, { recursive: true });
    execFileSync(mysqld, existsSync(data) ? ['--version'] : [...options, '--initialize-insecure']);
  } catch (cause) {
    throw new Error('Put mysqld 8.4 on PATH, name it in MYSQLD, or point DATABASE_URL at a server.', {
      cause,
    });
  }

  const port = await freePort();
  const listen = ['--bind-address=127.0.0.1', `--port=${port}`, '--socket=socket', '--mysqlx=OFF'];
  const server = spawn(mysqld, [...options, ...listen], { stdio: 'ignore' });
  const exited = once(server, 'exit');
  process.once('exit', () => server.kill());

  async function stop(): Promise<void> {
    server.kill();
    await exited;
  }
  const url = `mysql://root@127.0.0.1:${port}`;
  while (server.exitCode === null && server.signalCode === null) {
    const connection = await createConnection(url).catch(() => setTimeout(200));
    if (connection) return connection.end().then(() => ({ url, stop }));
  }
  throw new Error(`MySQL did not start. See ${log}.`);
}

/** The address of a new database on that server, for a user with only the documented privileges. */
export async function emptyDatabase(serverUrl: string, name: string): Promise<string> {
  await dropLogin(serverUrl, name);
  return createLogin(serverUrl, name);
}
