import { once } from 'node:events';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { emptyOutboxBeforeEach, startMailServer } from '../../testing/mail';
import { forkScript } from '../../testing/servers/fork-script';
import { useTestApi } from '../../testing/test-api';
import { LANES, LEASE_MS } from './deliver';
import { queueEmail } from './queue';

const COUNT = 1000;
const PATIENCE = { timeout: 240_000, interval: 250 };

describe.runIf(inject('mysqlUrl'))('two worker processes', { timeout: 300_000 }, () => {
  const api = useTestApi();
  emptyOutboxBeforeEach(api);

  /** Each worker sends from its own address, which tells who sent what. */
  async function startWorker(smtpUrl, from) {
    const { child, stop } = forkScript('work-in-child.ts', {
      env: { ...api.env, SMTP_URL: smtpUrl, MAIL_FROM: from },
    });
    onTestFinished(stop);
    await once(child, 'message');
    return child;
  }

  async function sendAll(onMail) {
    const server = await startMailServer((mail) => onMail(mail, server.received.length, workers));
    onTestFinished(server.close);
    const workers = await Promise.all(
      ['first', 'second'].map((name) => startWorker(server.url, `${name}@example.com`)),
    );
    await api.db.transaction(async (trx) => {
      for (let number = 0; number < COUNT; number++) {
        const email = { subject: `Message ${number}`, heading: 'Hello', paragraphs: [] };
        await queueEmail(trx, { kind: 'test', to: 'reader@example.com' }, email, api.now);
      }
    });
    for (const worker of workers) worker.send(api.now);
    return { received: server.received, workers };
  }

  const unsent = () => api.db('outbox').whereNot('status', 'sent').pluck('attempts');
  const distinct = (mails, pick) => new Set(mails.map(pick)).size;

  test('send each of 1,000 messages once', async () => {
    const { received } = await sendAll(() => {});
    await vi.waitUntil(async () => (await unsent()).length === 0, PATIENCE);
    expect(received).toHaveLength(COUNT);
    expect(distinct(received, ({ subject }) => subject)).toBe(COUNT);
    expect(distinct(received, ({ from }) => from.text)).toBe(2);
  });

  test('lose none when one is killed while the server holds its message', async () => {
    const { received, workers } = await sendAll(({ from }, count, [first]) => {
      if (count >= COUNT / 2 && from.text.includes('first@')) first.kill('SIGKILL');
    });
    await vi.waitUntil(async () => {
      const attempts = await unsent();
      return attempts.length <= LANES && !attempts.includes(0);
    }, PATIENCE);
    expect(workers[0].signalCode).toBe('SIGKILL');
    expect(await unsent()).not.toEqual([]);

    workers[1].send(api.now + LEASE_MS);
    await vi.waitUntil(async () => (await unsent()).length === 0, PATIENCE);
    expect(distinct(received, ({ subject }) => subject)).toBe(COUNT);
    // Only what was on its way can come twice, and then under the same id.
    expect(received.length).toBeLessThanOrEqual(COUNT + LANES);
    expect(distinct(received, ({ messageId }) => messageId.split('@')[0])).toBe(COUNT);
  });
});
