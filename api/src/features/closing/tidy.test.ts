import { DAY_MS } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { grantPremium, sellCard } from '../../testing/gift-cards';
import { useMail } from '../../testing/mail';
import { openDesk } from '../../testing/open-desk';
import { SALON_DETAILS } from '../../testing/open-salon';
import { settledVisit } from '../../testing/settled-visits';
import { readEveryRow } from '../../testing/snapshot';
import { useTestApi, WEDNESDAY } from '../../testing/test-api';
import { tidy } from './tidy';

// Shorter than messages are kept, so that erasure has to find those too.
const api = useTestApi({ ERASE_AFTER_DAYS: '30' });
const mail = useMail(api);

function tidyAfter(days) {
  api.now += days * DAY_MS;
  return tidy(mail.services());
}

async function tablesHolding(pattern) {
  const tables = Object.entries(await readEveryRow(api.db));
  return tables.filter(([, rows]) => pattern.test(JSON.stringify(rows))).map(([name]) => name);
}

test("after the hold no table holds a closed account's details, and the salon keeps its totals", async () => {
  const salon = await openDesk(api);
  const person = { name: 'Zoya Khan', email: 'zoya@example.com', phone: '+919811122233' };
  const customer = await api.signIn('customer', person);
  await settledVisit(salon, customer, '11:00', 'completed', { note: 'Zoya likes tea' });
  await settledVisit(salon, customer, '15:00', 'completed', { for_name: 'Little Zoya' });
  await settledVisit(salon, await api.signIn('customer', { name: 'Tara Bhatt' }), '17:00', 'completed');
  await ok(customer.post(`/api/salons/${salon.id}/reviews`, { rating: 5, comment: 'Zoya was pleased' }));
  await grantPremium(api, salon);
  const card = await sellCard(salon, 1000, { recipient: 'Zoya' });
  await ok(customer.post('/api/user/gift-cards', { code: card.code }));
  await ok(customer.post('/api/user/close', {}));

  await tidyAfter(29);
  expect(await tablesHolding(/zoya/i)).toContain('users');
  await tidyAfter(1);
  expect(await tablesHolding(/zoya|9811122233/i)).toEqual([]);
  expect(await tablesHolding(/Tara Bhatt/)).toEqual(expect.arrayContaining(['users', 'clients', 'outbox']));
  const report = await ok(salon.owner.get(`/api/reports?from=${WEDNESDAY}&to=${WEDNESDAY}`));
  expect(report.methods).toEqual([{ method: 'unrecorded', amount: 1500 }]);
  expect(await ok(salon.owner.get(`/api/gift-cards/${card.id}`))).toMatchObject({ balance: 1000 });
});

test('erasing an account spares the new one with which the same person has booked', async () => {
  const salon = await openDesk(api);
  const person = { name: 'Ira Menon', phone: '+919811166677' };
  const old = await api.signIn('customer', { ...person, email: 'ira-old@example.com' });
  const first = await settledVisit(salon, old, '11:00', 'completed', { note: 'An old note' });
  await ok(old.post('/api/user/close', {}));
  const renewed = await api.signIn('customer', person);
  const second = await settledVisit(salon, renewed, '15:00', 'completed', { note: 'A new note' });

  await tidyAfter(30);

  const atSalon = ({ id }) => ok(salon.owner.get(`/api/appointments/${id}`));
  expect(await atSalon(first)).toMatchObject({ client_name: 'Former user', note: null });
  expect(await atSalon(second)).toMatchObject({
    client_name: person.name,
    client_phone: person.phone,
    note: 'A new note',
  });
  expect(await tablesHolding(/ira-old/)).toEqual([]);

  await ok(renewed.post('/api/user/close', {}));
  await tidyAfter(30);
  expect(await tablesHolding(/Ira Menon|9811166677/)).toEqual([]);
});

test("an owner's name leaves their salon's team too", async () => {
  const owner = await api.signIn('salon_owner', { name: 'Farah Contractor' });
  await ok(owner.post('/api/salons', SALON_DETAILS));
  await ok(owner.post('/api/user/close', {}));
  await tidyAfter(30);
  expect(await tablesHolding(/farah/i)).toEqual([]);
});

test('expired sessions and links go, and messages after 90 days', async () => {
  const [gone, staying] = [await api.signIn('customer'), await api.signIn('customer')];
  const rowsIn = (table) => api.db(table).where('user_id', gone.user.id);
  await rowsIn('sessions').update({ expire: api.now + DAY_MS });
  await ok(api.visitor().post('/api/password-reset', { email: gone.user.email }));
  await mail.deliver();
  const counts = () =>
    Promise.all(['sessions', 'user_tokens', 'outbox'].map(async (table) => (await rowsIn(table)).length));

  await tidyAfter(0);
  expect(await counts()).toEqual([1, 1, 1]);
  await tidyAfter(2);
  expect(await counts()).toEqual([0, 0, 1]);
  await tidyAfter(89);
  expect(await counts()).toEqual([0, 0, 0]);
  expect((await staying.get('/api/user')).status).toBe(200);
});
