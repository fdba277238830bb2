import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startMailServer } from '../testing/mail';
import { usePhones } from '../testing/phones';
import { onLoopback } from '../testing/servers/on-loopback';
import { readConfig } from './config/config';
import { examine } from './doctor';

const { api, meta, deliver } = await usePhones();

async function findings(env, to) {
  const found = await examine(readConfig(env), to);
  return Object.fromEntries(found.map(({ service, state, says }) => [service, `${state}: ${says}`]));
}

async function withMail(password) {
  const onAuth = (login, _, done) =>
    login.password === 'right-one' ? done(null, { user: 'site' }) : done(new Error('Bad login'));
  const server = await startMailServer(undefined, { onAuth, allowInsecureAuth: true, authOptional: false });
  onTestFinished(server.close);
  return [
    server,
    { SMTP_URL: server.url.replace('//', `//site:${password}@`), MAIL_FROM: 'hello@example.com' },
  ];
}

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'nikhaar-doctor-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('a site that works is said to, and nothing is sent or left behind until a trial is asked for', async () => {
  const [server, mail] = await withMail('right-one');
  const env = { ...api.env, ...mail };
  const found = await findings(env);
  for (const service of ['Database', 'Store', 'Email', 'SMS', 'WhatsApp'])
    expect(found[service]).toMatch(/^ok/);
  expect(found.Database).toContain('up to date');
  expect([await deliver(), server.received, await api.store.list('uploads/')]).toEqual([
    { whatsapp: [], sms: [] },
    [],
    [],
  ]);

  await findings(env, { email: 'keeper@example.com', phone: '+919876543210' });
  expect(await deliver()).toMatchObject({
    whatsapp: [{ to: '+919876543210' }],
    sms: [{ mobiles: '919876543210' }],
  });
  expect(server.received).toHaveLength(1);
});

test('each wrong setting is named, and no secret is', async () => {
  const [, mail] = await withMail('wrong-secret');
  const bucket = createServer((_, response) =>
    response.writeHead(403).end('<Error><Code>AccessDenied</Code></Error>'),
  );
  onTestFinished(() => void bucket.close());
  const DATA_DIR = emptyFolder();
  writeFileSync(join(DATA_DIR, 'nikhaar.sqlite'), 'This is not a database. '.repeat(100));

  const found = await findings({
    ...api.env,
    ...mail,
    DATA_DIR,
    DATABASE_URL: '',
    S3_URL: `http://${await onLoopback(bucket)}/files`,
    S3_ACCESS_KEY_ID: 'site',
    S3_SECRET_ACCESS_KEY: 'wrong-secret',
    MSG91_AUTH_KEY: 'wrong-secret',
    WHATSAPP_TOKEN: 'wrong-secret',
  });
  expect(found).toMatchObject({
    Database: expect.stringMatching(/^wrong: Cannot open the database/),
    Store: expect.stringMatching(/^wrong: .*(403|AccessDenied)/),
    Email: expect.stringMatching(/^wrong: .*Bad login/),
    SMS: expect.stringMatching(/^wrong: .*MSG91_AUTH_KEY/),
    WhatsApp: expect.stringMatching(/^wrong: .*190/),
  });
  expect(JSON.stringify(found)).not.toContain('wrong-secret');
});

test('a template that Meta has not approved is named', async () => {
  meta.unapproved = ['nikhaar_bill mr'];
  expect((await findings(api.env)).WhatsApp).toMatch(/^wrong: .*: nikhaar_bill in mr \(pending\)$/);
});

test('what is not set up is no fault, and no database is made', async () => {
  const DATA_DIR = emptyFolder();
  expect(await findings({ DATA_DIR })).toMatchObject({
    Database: expect.stringMatching(/^ok/),
    SMS: 'off: Not set up',
  });
  expect(readdirSync(DATA_DIR)).not.toContain('nikhaar.sqlite');
});
