import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { createCaller, ok } from '../../../testing/caller';
import { createTestDatabase } from '../../../testing/database';
import { prepareRush } from '../../../testing/rush';
import { serveApi } from '../../../testing/serve';
import { onServer } from '../../../testing/servers/mysql-login';
import { hasMysqld, startMysql } from '../../../testing/servers/mysql-server';
import { at, MONDAY } from '../../../testing/test-api';
import { backUp } from '../../backup/back-up';
import { restore } from '../../backup/restore';
import { readConfig } from '../../config/config';
import { openStore } from '../../store/open-store';
import { openDatabase } from '../open-database';

const now = Date.parse(at(MONDAY, '09:00'));

// It changes its server's settings, so it needs one of its own.
describe.runIf(inject('mysqlUrl') && hasMysqld())("on an operator's MySQL", () => {
  let mysql: Awaited<ReturnType<typeof startMysql>>;
  let env: Record<string, string>;
  const asRoot = (...statements) => onServer(mysql.url, ...statements);

  beforeAll(async () => {
    mysql = await startMysql();
    const database = await createTestDatabase(mysql.url);
    env = database.env;
    return () => database.drop().finally(mysql.stop);
  });

  /** Logs in as after the server's restart, when it has no password cached. */
  async function logIn(options = {}, settings = {}) {
    await asRoot('flush privileges');
    const DATABASE_URL = `${env.DATABASE_URL}?${new URLSearchParams(options)}`;
    const db = await openDatabase(readConfig({ DATABASE_URL, ...settings }), { migrates: false });
    const [[{ Value }]] = await db.raw("show status like 'Ssl_cipher'").finally(() => db.destroy());
    return Value ? 'encrypted' : 'plain';
  }

  async function setGlobals(settings) {
    const set = (pairs) => `set ${pairs.map(([name, value]) => `global ${name} = ${value}`).join()}`;
    const reload = 'alter instance reload tls no rollback on error';
    const held = await asRoot(
      `select ${Object.keys(settings).map((name) => `cast(@@global.${name} as char) as ${name}`)}`,
    );
    const literal = (value) => (value === null || /^\d+$/.test(value) ? value : `'${value}'`);
    const earlier = Object.entries(held[0]).map(([name, value]) => [name, literal(value)]);
    await asRoot(set(Object.entries(settings)), reload);
    onTestFinished(() => asRoot(set(earlier), reload));
  }

  async function serveCertificateFor(name) {
    const [key, cert] = ['key', 'cert'].map((part) => join(mysql.folder, `${name}-${part}.pem`));
    const options = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test -addext subjectAltName=${name}`;
    execFileSync('openssl', [...options.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
    await setGlobals({ ssl_key: `'${key}'`, ssl_cert: `'${cert}'`, ssl_ca: `'${cert}'` });
    return cert;
  }

  test.each([
    [{}, 'encrypted'],
    [{ 'ssl-mode': 'PREFERRED' }, 'encrypted'],
    [{ 'ssl-mode': 'REQUIRED' }, 'encrypted'],
    [{ sslMode: 'required' }, 'encrypted'],
    [{ 'ssl-mode': 'DISABLED' }, 'plain'],
    [{ ssl: '{"rejectUnauthorized":false}' }, 'encrypted'],
    [{ ssl: 'false' }, 'plain'],
  ])('a user with a password logs in with the options %j: %s', async (options, channel) => {
    expect(await logIn(options)).toBe(channel);
  });

  test("the driver's own socketPath and ssl options mean what they did", async () => {
    expect(await logIn({ socketPath: join(mysql.folder, 'socket') })).toBe('plain');
    await expect(logIn({ ssl: '{}' })).rejects.toThrow(/self-signed certificate/);
  });

  test('DATABASE_PASSWORD is taken as it is typed, and a wrong one is named', async () => {
    const url = new URL(env.DATABASE_URL);
    const DATABASE_PASSWORD = decodeURIComponent(url.password);
    url.password = '';
    expect(await logIn({}, { DATABASE_URL: url.href, DATABASE_PASSWORD })).toBe('encrypted');
    await expect(logIn({}, { DATABASE_PASSWORD: 'wrong' })).rejects.toThrow(/Access denied/);
  });

  test('a server without TLS is used only if TLS was not required', async () => {
    await setGlobals({ tls_version: "''", ssl_cert: "'missing.pem'" });
    expect(await logIn()).toBe('plain');
    await expect(logIn({ 'ssl-mode': 'REQUIRED' })).rejects.toThrow(/does not support secure connection/);
    await expect(logIn({ allowPublicKeyRetrieval: 'false' })).rejects.toThrow(/public key/);
  });

  test('a CA file must have signed the certificate', async () => {
    const stock = { 'ssl-ca': join(mysql.folder, 'data/ca.pem') };
    expect(await logIn({ ...stock, 'ssl-mode': 'VERIFY_CA' })).toBe('encrypted');

    await serveCertificateFor('DNS:db.example');
    for (const mode of [{}, { 'ssl-mode': 'REQUIRED' }, { 'ssl-mode': 'VERIFY_CA' }])
      await expect(logIn({ ...stock, ...mode })).rejects.toThrow(/self-signed certificate/);
    await expect(logIn({ 'ssl-mode': 'VERIFY_IDENTITY' })).rejects.toThrow(/self-signed certificate/);
  });

  test.each([
    ['IP:127.0.0.1', '127.0.0.1', /^encrypted$/],
    ['DNS:localhost', 'localhost', /^encrypted$/],
    ['DNS:localhost', '127.0.0.1', /does not match certificate/],
    ['DNS:db.example', 'localhost', /does not match certificate/],
  ])('VERIFY_IDENTITY of a certificate for %s at %s gives %s', async (name, host, outcome) => {
    const options = new URLSearchParams({
      'ssl-mode': 'VERIFY_IDENTITY',
      'ssl-ca': await serveCertificateFor(name),
    });
    const DATABASE_URL = `${env.DATABASE_URL.replace('127.0.0.1', host)}?${options}`;
    expect(await logIn({}, { DATABASE_URL }).catch((error) => error.message)).toMatch(outcome);
  });

  test("the server's own defaults change neither the site nor its backup", async () => {
    const copy = await createTestDatabase(mysql.url);
    onTestFinished(copy.drop);
    await setGlobals({
      sql_mode: "'ANSI,NO_BACKSLASH_ESCAPES,NO_AUTO_VALUE_ON_ZERO,PAD_CHAR_TO_FULL_LENGTH'",
      time_zone: "'-08:00'",
      autocommit: 0,
      completion_type: "'CHAIN'",
      transaction_isolation: "'SERIALIZABLE'",
      default_storage_engine: "'MyISAM'",
      sql_safe_updates: 1,
      sql_select_limit: 2,
      max_join_size: 2,
      max_execution_time: 1,
      foreign_key_checks: 0,
      init_connect: "'set names latin1'",
    });

    const api = await serveApi(env, () => now);
    onTestFinished(api.close);
    const account = { name: "आशा D'Souza \\ 💇", username: 'asha', email: 'asha@example.com' };
    await ok(createCaller(api.url).post('/api/register', { ...account, password: 'monsoon-chai-42' }));
    const rush = await prepareRush(api.db, api.url, now);
    await rush.run([api.url], (sent) => sent < 20);
    expect(Object.keys(rush.tally).filter((outcome) => !/done|409/.test(outcome))).toEqual([]);
    const gone = {
      ...account,
      username_key: 'gone',
      email: 'gone@example.com',
      role: 'customer',
      created_at: 0,
    };
    const [lastId] = await api.db('users').insert(gone);
    await api.db('users').where({ id: lastId }).delete();
    await expect(api.db('sessions').insert({ sid: 'x', user_id: lastId, expire: 0 })).rejects.toThrow(
      /foreign key/,
    );

    const [from, to] = await Promise.all(
      [env, copy.env].map((each) => openDatabase(readConfig(each), { migrates: false })),
    );
    onTestFinished(() => Promise.all([from.destroy(), to.destroy()]));
    const file = join(env.DATA_DIR, 'site.tar.gz');
    const contents = await backUp(from, api.store, file);
    expect(contents.tables.users).toEqual({ rows: lastId - 1, last_id: lastId });
    await restore(to, openStore(readConfig(copy.env)), file, contents);

    expect(await to('users').insert(gone)).toEqual([lastId + 1]);
    expect(await to('appointments').orderBy('id')).toEqual(await api.db('appointments').orderBy('id'));
    expect(
      await asRoot(`select name from ${new URL(copy.env.DATABASE_URL).username}.users where id = 1`),
    ).toEqual([{ name: account.name }]);
    const [[clock]] = await to.raw(
      'select timestampdiff(hour, utc_timestamp(), now()) as ahead, sleep(0.02) as cut',
    );
    expect(clock).toEqual({ ahead: 0, cut: 0 });
  });
});
