import { MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { transact } from '../db/transaction';
import type { Resources } from '../http/handle';
import { Gone, Refused, reasonOf } from './channel';
import { CHANNEL_NAMES, channelOf, type Providers } from './channels';
import { fallBack } from './fall-back';
import { OutboxRow } from './outbox-row';
import { PHONE_CODE } from './payloads';
import { afterQuiet } from './quiet-hours';

export const LEASE_MS = 5 * MINUTE_MS;
/** The wait after each failed attempt. One more failure is final. */
const BACK_OFF_MINUTES = [1, 2, 5, 15, 30, 60, 120, 240, 480];
/** A message with an SMS behind it is given up sooner. */
const BACK_OFF_BEFORE_FALLBACK = [1, 2];
/** A sign-in code waits for at most one batch. */
const BATCH = 50;
/** How many messages one worker has on their way to a provider at once. Mail servers allow few connections. */
export const LANES = 3;

type Outcome = Pick<OutboxRow, 'status'> &
  Partial<Pick<OutboxRow, 'due_at' | 'sent_at' | 'last_error' | 'provider_id'>>;

function minutesToWait({ kind, fallback, attempts }: OutboxRow): number | undefined {
  if (!fallback) return BACK_OFF_MINUTES[attempts];
  // Somebody is waiting for a code.
  return kind === PHONE_CODE ? undefined : BACK_OFF_BEFORE_FALLBACK[attempts];
}

async function attempt(
  { db, clock, log }: Resources,
  message: OutboxRow,
  providers: Providers,
): Promise<Outcome> {
  if (message.useless_at !== null && clock() >= message.useless_at) {
    // One that a provider held up must be seen to have failed.
    return { status: message.last_error ? 'failed' : 'withdrawn' };
  }
  const provider = providers[message.channel];
  if (!provider) return { status: 'kept' };
  // Only an outage can have left a reminder until the night.
  const now = clock();
  const { rings, directory } = channelOf(message.channel);
  if (rings && message.kind === 'reminder' && afterQuiet(now) > now) {
    return { status: 'waiting', due_at: afterQuiet(now) };
  }
  const recipient = directory ? await directory.find(db, message, now) : message.recipient;
  if (recipient === undefined) return { status: 'withdrawn' };
  try {
    const provider_id = await provider.send({ ...message, recipient });
    return { status: 'sent', sent_at: clock(), last_error: null, provider_id };
  } catch (error) {
    const last_error = reasonOf(error as Error).slice(0, 500);
    log.warn({ id: message.id, reason: last_error }, 'Message not sent');
    if (error instanceof Gone) await directory?.forget(db, message);
    const wait = error instanceof Refused ? undefined : minutesToWait(message);
    return wait
      ? { status: 'waiting', due_at: clock() + wait * MINUTE_MS, last_error }
      : { status: 'failed', last_error };
  }
}

async function deliver(resources: Resources, message: OutboxRow, providers: Providers): Promise<void> {
  const { db, clock, config } = resources;
  const { id, due_at } = message;
  const attempts = message.attempts + 1;
  // Of all the workers that read this row, one changes it. Should that one die, the row falls due again.
  const isLeased = await OutboxRow.query(db)
    .patch({ attempts, due_at: clock() + LEASE_MS })
    .where({ id, due_at, status: 'waiting', attempts: message.attempts });
  if (!isLeased) return;

  const outcome = await attempt(resources, message, providers);
  const { secret } = channelOf(message.channel);
  const payload =
    outcome.status === 'waiting' || config.demo || !secret ? message.payload : secret.blank(message.payload);
  // A message that was withdrawn meanwhile stays so, unless it has gone out. A provider's report wins over both.
  const record = (trx: Knex): PromiseLike<number> =>
    OutboxRow.query(trx)
      .patch({ due_at, ...outcome, payload })
      .where({ id, attempts, delivery: null, ...(outcome.status !== 'sent' && { status: 'waiting' }) });
  const needsFallback = message.fallback && !config.demo && ['failed', 'kept'].includes(outcome.status);
  if (!needsFallback) return void (await record(db));
  await transact(db, {}, async (trx) => {
    if (await record(trx)) await fallBack(trx, message, clock());
  });
}

/** Tries every message that is due: sign-in codes, and then the oldest. Any number of processes may do so at once. */
export async function deliverDue(
  resources: Resources,
  providers: Providers,
  { signal, channels = CHANNEL_NAMES }: { signal?: AbortSignal; channels?: OutboxRow['channel'][] } = {},
): Promise<void> {
  async function drain(channel: OutboxRow['channel']): Promise<void> {
    for (;;) {
      const due = await OutboxRow.query(resources.db)
        .where({ status: 'waiting', channel })
        .where('due_at', '<=', resources.clock())
        .orderByRaw('kind = ? desc, due_at, id', [PHONE_CODE])
        .limit(BATCH);
      const untaken = due.values();
      const lanes = Array.from({ length: LANES }, async () => {
        for (const message of untaken) if (!signal?.aborted) await deliver(resources, message, providers);
      });
      // No lane may outlive this call, since the database is closed after it.
      await Promise.allSettled(lanes);
      await Promise.all(lanes);
      if (due.length < BATCH || signal?.aborted) return;
    }
  }
  await Promise.all(channels.map(drain));
}
