// Tries each outside service with the operator's settings. It migrates nothing, and sends only what it is asked to.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { PRODUCT_NAME } from '@nikhaar/contract';
import type { Config } from './config/config';
import { embeddedFileIn } from './db/connect';
import { MIGRATION_NAMES, refuseNewerDatabase } from './db/migrate';
import { appliedMigrations } from './db/migration-log';
import { openDatabase } from './db/open-database';
import { checkReady } from './db/readiness';
import { reasonOf } from './outbox/channel';
import { CHANNEL_NAMES, channelOf } from './outbox/channels';
import type { ChannelName, Payloads } from './outbox/payloads';
import { openStore } from './store/open-store';

export interface Finding {
  service: string;
  state: 'ok' | 'wrong' | 'off';
  says: string;
}

/** Where to send a trial message. The phone is in E.164. */
export interface TrialRecipients {
  email?: string;
  phone?: string;
}

/** It opens no account, since no code was stored. */
const TRIAL_CODE = '000000';
const TRIAL_HEADING = `${PRODUCT_NAME} can send e-mail`;
const TRIALS: Partial<Payloads> = {
  email: {
    subject: TRIAL_HEADING,
    heading: TRIAL_HEADING,
    paragraphs: ['This is the trial that you asked for.'],
  },
  sms: { template: 'code', variables: { code: TRIAL_CODE } },
  whatsapp: { template: 'code', language: 'en', values: [TRIAL_CODE] },
};

async function tryDatabase(config: Config): Promise<string> {
  const file = embeddedFileIn(config.dataDir);
  if (!config.databaseUrl && !existsSync(file)) return `There is no ${file} yet. Starting the site makes it`;
  const db = await openDatabase(config, { migrates: false });
  try {
    await checkReady(db);
    await refuseNewerDatabase(db);
    const applied = await appliedMigrations(db);
    const missing = MIGRATION_NAMES.filter((name) => !applied.includes(name)).length;
    const name = config.databaseUrl ? 'MySQL' : file;
    return missing > 0
      ? `${name} answers. Migrations that the next start applies: ${missing}`
      : `${name} answers, and is up to date`;
  } finally {
    await db.destroy();
  }
}

async function tryStore(config: Config): Promise<string> {
  const store = openStore(config);
  const key = `uploads/doctor/${randomUUID()}`;
  await store.put(key, key);
  try {
    if (String(await store.get(key)) !== key)
      throw new Error('A file came back different from how it was written');
    if (!(await store.list('uploads/doctor/')).includes(key))
      throw new Error('A file that was written is not listed');
  } finally {
    await store.remove(key);
  }
  return `A file was written, read, listed and removed in ${config.s3?.url ?? config.dataDir}`;
}

async function tryChannel(
  name: ChannelName,
  config: Config,
  to: TrialRecipients,
): Promise<string | undefined> {
  const provider = channelOf(name).open(config, `http://${config.host}:${config.port}`);
  if (!provider) return undefined;
  const found = await provider.check();
  const [recipient, payload] = [name === 'email' ? to.email : to.phone, TRIALS[name]];
  if (!recipient || !payload) return found;
  if (config.demo) return `${found}. A demo sends no trial`;
  await provider.send({ id: 0, created_at: Date.now(), recipient, payload });
  return `${found}. It took a trial for ${recipient}: see that it arrives`;
}

export function examine(config: Config, to: TrialRecipients = {}): Promise<Finding[]> {
  const trials: [string, Promise<string | undefined>][] = [
    ['Database', tryDatabase(config)],
    ['Store', tryStore(config)],
    ...CHANNEL_NAMES.map((name): (typeof trials)[number] => [
      channelOf(name).label,
      tryChannel(name, config, to),
    ]),
  ];
  return Promise.all(
    trials.map(([service, trial]) =>
      trial.then(
        (says): Finding => ({ service, state: says ? 'ok' : 'off', says: says ?? 'Not set up' }),
        (error: Error): Finding => ({ service, state: 'wrong', says: reasonOf(error) }),
      ),
    ),
  );
}
