import { pino } from 'pino';
import { afterAll, beforeEach } from 'vitest';
import { ringAlarms } from '../features/notifications/ring-alarms';
import { providersOf } from '../platform/outbox/channels';
import { deliverDue } from '../platform/outbox/deliver';
import { emit } from '../reactions';
import { ok } from './caller';
import { emptyOutboxBeforeEach } from './mail';
import { startMsg91 } from './servers/msg91';
import { startWhatsApp } from './servers/whatsapp';
import { useTestApi } from './test-api';

let numbers = 0;
export const newMobile = () => `+9198765${String(++numbers).padStart(5, '0')}`;

/** Like `useTestApi`, for a site that has SMS and WhatsApp. */
export async function usePhones(settings = {}) {
  const [meta, msg91] = await Promise.all([startWhatsApp(), startMsg91()]);
  const api = useTestApi({ ...meta.env, ...msg91.env, ...settings });
  emptyOutboxBeforeEach(api);
  beforeEach(() => void Object.assign(meta, { site: api.url, next: [], unapproved: [] }));
  afterAll(() => [meta, msg91].forEach(({ close }) => void close()));

  /** Does the worker's job, and returns what each provider took. WhatsApp goes first, so that its SMS can follow. */
  async function deliver(config = api.config) {
    const resources = { db: api.db, config, log: pino({ level: 'silent' }), clock: () => api.now };
    await ringAlarms(resources, emit);
    for (const channel of ['whatsapp', 'sms'])
      await deliverDue(resources, providersOf(config, api.url), { channels: [channel] });
    return { whatsapp: meta.accepted.splice(0), sms: msg91.sent.splice(0) };
  }

  async function codeFor(phone) {
    await ok(api.visitor().post('/api/auth/phone', { phone }));
    return (await deliver()).sms.findLast(({ template }) => template === 'code').code;
  }

  /** Somebody who has signed in by their number, in a new browser. */
  async function byPhone(phone = newMobile(), fields = {}) {
    const person = api.visitor();
    const body = { phone, code: await codeFor(phone), name: 'Meera Nair', ...fields };
    return Object.assign(person, { user: await ok(person.put('/api/auth/phone', body)) });
  }
  return { api, meta, deliver, codeFor, byPhone };
}
