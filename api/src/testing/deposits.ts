import { randomUUID } from 'node:crypto';
import { MINUTE_MS } from '@nikhaar/contract';
import { pino } from 'pino';
import { beforeAll } from 'vitest';
import { checkLinks, endHolds, sendRefunds } from '../features/deposits';
import { emit } from '../reactions';
import { ok } from './caller';
import { openSalon } from './open-salon';
import { startRazorpay } from './servers/razorpay';
import { MONDAY } from './test-api';

export const UTR = '412345678901';

/** Call it after `useTestApi`. The site then takes Razorpay keys, and `api.razorpay` is its stand-in. */
export function useRazorpay(api) {
  beforeAll(async () => {
    api.razorpay = await startRazorpay(() => api.now);
    Object.assign(api.config, { razorpayUrl: api.razorpay.url, encryptionKey: randomUUID() });
    return api.razorpay.close;
  });
}

/** Moves the clock on, and does the worker's part once. */
export async function afterMinutes(api, minutes) {
  api.now += minutes * MINUTE_MS;
  const failures = [];
  const log = Object.assign(pino({ level: 'silent' }), { error: ({ err }) => failures.push(err) });
  for (const job of [checkLinks, endHolds, sendRefunds])
    await job({ ...api, log, emit, clock: () => api.now });
  if (failures.length > 0) throw failures[0];
}

/** Has the salon ask ₹200 for its haircut, to be paid `by` `upi`, `razorpay` or both. */
export async function askDeposits(api, salon, by, rules = {}) {
  const { id, owner } = salon;
  const merchant = by.includes('razorpay') && api.razorpay.openAccount();
  if (merchant) await ok(owner.put(`/api/salons/${id}/razorpay`, merchant.keys));
  if (by.includes('upi')) await ok(owner.put(`/api/salons/${id}/upi`, { upi_id: 'gulmohar@examplebank' }));
  const services = [{ service_id: salon.haircut.id, amount: 200, unit: 'rupees' }];
  const { webhook_url } = await ok(owner.put(`/api/salons/${id}/deposit-settings`, { services, ...rules }));
  const tasks = () => ok(owner.get(`/api/salons/${id}/deposit-tasks`));

  return Object.assign(salon, {
    merchant,
    webhook_url,
    tasks,
    /** Today's entries in the day book. */
    async entries(date = MONDAY) {
      const { entries } = await ok(owner.get(`/api/salons/${id}/day-book?date=${date}`));
      return entries.map(({ kind, method, amount }) => `${kind} ${method} ${amount}`);
    },
    /** Answers the oldest reference that waits. */
    answer: async (body) => owner.put(`/api/deposit-payments/${(await tasks()).claims[0].id}`, body),
    /** Delivers every waiting webhook twice at once, the latest first. */
    async hear() {
      const events = merchant.events.splice(0).reverse();
      const statuses = [];
      for (const event of events) {
        statuses.push(
          ...(await Promise.all([event, event].map((each) => merchant.deliver(webhook_url, each)))),
        );
      }
      return statuses;
    },

    /** A new customer's booking, with what they can do about its deposit. */
    async reserve(time = '10:00', fields = { expected_deposit: 200 }, customer = undefined) {
      customer ??= await api.signIn('customer');
      const visit = await ok(salon.book(customer, time, fields));
      const path = `/api/appointments/${visit.id}`;
      const { token } = await ok(customer.get(`${path}/deposit`));
      const link = `/api/deposit-links/${token}`;
      return {
        ...{ customer, visit, token, path },
        deposit: () => ok(api.visitor().get(link)),
        status: async () => (await ok(customer.get(path))).status,
        claim: (reference = UTR) => api.visitor().put(`${link}/reference`, { reference }),
        checkout: () => api.visitor().put(`${link}/checkout`),
        cancel: (by = customer) => ok(by.put(`${path}/status`, { status: 'cancelled' })),
        messages: () => api.db('outbox').where('appointment_id', visit.id).orderBy('id').pluck('kind'),
      };
    },
  });
}

export async function openDepositSalon(api, by, details = {}, rules = {}) {
  return askDeposits(api, await openSalon(api, { auto_confirm: true, ...details }), by, rules);
}
