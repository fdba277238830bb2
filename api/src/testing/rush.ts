// Customers who compete for a few diaries. The fault tests and the benchmark share it, so it is typed.

import { randomUUID } from 'node:crypto';
import {
  addDays,
  bookVisit,
  type Client,
  createClient,
  createMember,
  createSalon,
  createService,
  dayOf,
  instantAt,
  isApiError,
  isoOf,
  type KeyHeader,
  moveVisit,
  type Role,
  setSalonApproval,
  setVisitStatus,
  type Visit,
  weekOf,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { createRandom, type Random } from '../demo/random';
import { UserRow } from '../features/identity/user-row';
import { hashOf } from '../platform/hash';

const CUSTOMERS = 20;

interface Menu {
  salon_id: number;
  serviceIds: number[];
}

interface Customer {
  cookie: string;
  random: Random;
  open: number[];
}

export interface Rush {
  /** How often each kind of request had each outcome: `book done`, `move 409`, or `cancel 0` for no answer. */
  tally: Record<string, number>;
  /** Each visit as it was last acknowledged, unless a later change to it went unanswered. */
  acknowledged: Map<number, Visit>;
  /** Sends requests, one at a time from each customer, to any of the addresses, for as long as `more` says. */
  run: (urls: string[], more: (sent: number) => boolean) => Promise<void>;
}

export function clientAt(url: string, cookie: string): Client {
  return createClient((path, init) => {
    const headers = new Headers(init.headers);
    headers.set('Cookie', cookie);
    return fetch(url + path, { ...init, headers });
  });
}

export async function newCookie(db: Knex, role: Role, now: number): Promise<string> {
  const [name, token] = [randomUUID(), randomUUID()];
  const details = { name, username: name, username_key: name, email: `${name}@example.com` };
  const user = await UserRow.query(db).insert({ ...details, role, created_at: now });
  await db('sessions').insert({ sid: hashOf(token), user_id: user.id, expire: Date.UTC(2100) });
  return `nikhaar_session=${token}`;
}

const newKey = (): KeyHeader => ({ 'idempotency-key': randomUUID() });

/** A salon of two members, with a short service and a long one that needs cleaning up after. */
async function openMenu(db: Knex, url: string, now: number): Promise<Menu> {
  const owner = clientAt(url, await newCookie(db, 'salon_owner', now));
  const admin = clientAt(url, await newCookie(db, 'admin', now));
  const business_hours = weekOf(() => ({ isOpen: true, open: '10:00', close: '20:00' }));
  const place = {
    city: 'Pune',
    address: '9 Lake Road',
    phone: '9876543210',
    description: 'Made for a test.',
  };
  const { id } = await owner(createSalon, {
    headers: newKey(),
    body: { ...place, name: 'Rush Hour', business_hours },
  });
  await admin(setSalonApproval, { params: { id }, body: { approved: true } });
  await owner(createMember, { headers: newKey(), params: { id }, body: { name: 'Second Chair' } });

  const service = { salon_id: id, category: 'Haircut', price: 500 };
  const short = await owner(createService, {
    headers: newKey(),
    body: { ...service, name: 'Trim', duration: 30 },
  });
  const long = await owner(createService, {
    headers: newKey(),
    body: { ...service, name: 'Restyle', duration: 45, cleanup_minutes: 15 },
  });
  return { salon_id: id, serviceIds: [short.id, long.id] };
}

export async function prepareRush(db: Knex, url: string, now: number): Promise<Rush> {
  const menus = [await openMenu(db, url, now), await openMenu(db, url, now)];
  const customers: Customer[] = [];
  for (let seed = 1; seed <= CUSTOMERS; seed++) {
    customers.push({
      cookie: await newCookie(db, 'customer', now),
      random: createRandom(seed * 7919),
      open: [],
    });
  }
  const tally: Rush['tally'] = {};
  const acknowledged: Rush['acknowledged'] = new Map();

  async function act(customer: Customer, urls: string[]): Promise<void> {
    const { random, open } = customer;
    const client = clientAt(random.pick(urls), customer.cookie);
    const date = isoOf(
      instantAt(addDays(dayOf(now), random.between(2, 3)), 600 + 30 * random.between(0, 17)),
    );
    const kind =
      open.length === 0 ? 'book' : random.pick(['book', 'book', 'book', 'move', 'move', 'cancel'] as const);
    const params = { id: kind === 'book' ? 0 : random.pick(open) };
    const { salon_id, serviceIds } = random.pick(menus);
    const service_ids = random.shuffled(serviceIds).slice(random.between(0, 1));
    const requests = {
      book: () => client(bookVisit, { headers: newKey(), body: { salon_id, service_ids, date } }),
      move: () => client(moveVisit, { params, body: { date } }),
      cancel: () => client(setVisitStatus, { params, body: { status: 'cancelled' } }),
    };

    let outcome: string | number = 'done';
    try {
      const visit = await requests[kind]();
      acknowledged.set(visit.id, visit);
      if (kind === 'book') open.push(visit.id);
      if (kind === 'cancel') open.splice(open.indexOf(visit.id), 1);
    } catch (error) {
      if (!isApiError(error)) throw error;
      outcome = error.status;
      if (outcome !== 409) acknowledged.delete(params.id);
    }
    tally[`${kind} ${outcome}`] = (tally[`${kind} ${outcome}`] ?? 0) + 1;
  }

  async function run(urls: string[], more: (sent: number) => boolean): Promise<void> {
    let sent = 0;
    await Promise.all(
      customers.map(async (customer) => {
        while (more(sent++)) await act(customer, urls);
      }),
    );
  }
  return { tally, acknowledged, run };
}
