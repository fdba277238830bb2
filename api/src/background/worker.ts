import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS } from '@nikhaar/contract';
import { deliverDue } from '../features/messages/outbox/deliver';
import { providersOf } from '../features/messages/outbox/providers';
import { ringAlarms } from '../features/messages/ring-alarms';
import type { Services } from '../http/handle';
import { emit } from '../reactions';
import { tidy } from './tidy';

const POLL_MS = 2000;

/** Safe to run in every process. Returns a function that stops it, once the messages in hand have gone. */
export function startWorker(services: Services, url: string): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const providers = providersOf(services.config, url);

  async function repeat(pause: number, job: () => Promise<void>): Promise<void> {
    while (!signal.aborted) {
      await job().catch((err: unknown) => services.log.error({ err }, 'Background job failed'));
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  }

  // Apart, so that a provider which hangs holds up nothing else.
  const jobs = [
    repeat(POLL_MS, () => deliverDue(services, providers, { signal, channels: ['email'] })),
    repeat(POLL_MS, () => deliverDue(services, providers, { signal, channels: ['sms'] })),
    repeat(POLL_MS, () => ringAlarms(services, emit, signal)),
    repeat(HOUR_MS, () => tidy(services)),
  ];
  return async () => {
    stopping.abort();
    await Promise.all(jobs);
  };
}
