import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS, MINUTE_MS } from '@nikhaar/contract';
import { tidy } from './features/closing';
import { checkLinks, endHolds, sendRefunds } from './features/deposits';
import { currentCatalogue } from './features/discovery';
import { ringAlarms } from './features/notifications';
import { watchWaitlists } from './features/waitlist';
import type { Resources } from './platform/http/handle';
import { CHANNEL_NAMES, providersOf } from './platform/outbox/channels';
import { deliverDue } from './platform/outbox/deliver';
import { emit } from './reactions';

const POLL_MS = 2000;

/** Safe to run in every process. Returns a function that stops it, once the messages in hand have gone. */
export function startWorker(resources: Resources, url: string): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  // Each job's pause listens to it, and Node warns at more than ten.
  setMaxListeners(0, signal);
  const providers = providersOf(resources.config, url);

  async function repeat(pause: number, job: () => Promise<void>): Promise<void> {
    while (!signal.aborted) {
      await job().catch((err: unknown) => resources.log.error({ err }, 'Background job failed'));
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  }

  // Apart, so that a provider which hangs holds up nothing else.
  const jobs = [
    ...CHANNEL_NAMES.map((name) =>
      repeat(POLL_MS, () => deliverDue(resources, providers, { signal, channels: [name] })),
    ),
    repeat(POLL_MS, () => ringAlarms(resources, emit, signal)),
    ...[checkLinks, endHolds, sendRefunds].map((job) =>
      repeat(POLL_MS, () => job({ ...resources, emit, signal })),
    ),
    repeat(POLL_MS, () => watchWaitlists(resources, signal)),
    // So that no search has to read the whole catalogue, or a long run of changes to it.
    repeat(MINUTE_MS, async () => void (await currentCatalogue(resources.db))),
    repeat(HOUR_MS, () => tidy(resources)),
  ];
  return async () => {
    stopping.abort();
    await Promise.all(jobs);
  };
}
