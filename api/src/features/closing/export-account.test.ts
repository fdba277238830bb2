import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openDesk } from '../../testing/open-desk';
import { openSalon, SALON_DETAILS } from '../../testing/open-salon';
import { registered } from '../../testing/registered';
import { settledVisit } from '../../testing/settled-visits';
import { at, MONDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();

async function regularAt(salon, time, details) {
  const customer = await registered(api, details);
  const visit = await settledVisit(salon, customer, time, 'completed', { note: `A note by ${details.name}` });
  await ok(
    customer.post(`/api/salons/${salon.id}/reviews`, { rating: 5, comment: `Words by ${details.name}` }),
  );

  const row = { salon_id: salon.id, created_at: api.now };
  const payment = { kind: 'payment', method: 'cash', amount: 500, taken_by: salon.owner.user.id };
  await api.db('favourites').insert({ ...row, user_id: customer.user.id });
  await api.db('payments').insert({ ...row, ...payment, appointment_id: visit.id });
  return customer;
}

test("a customer's file holds all of theirs, nobody else's and no secret", async () => {
  const salon = await openSalon(api);
  const asha = await regularAt(salon, '10:00', { name: 'आशा राव', phone: '98765 43210' });
  const other = await regularAt(salon, '15:00', { name: 'Bela Shah' });
  await api.db('clients').update({ notes: "The salon's own note" });

  const { headers, body } = await asha.get('/api/user/export');

  expect(headers.get('Content-Disposition')).toMatch(/^attachment; filename="?nikhaar-data-2030-01-07\.json/);
  expect(body).toMatchObject({
    account: { name: 'आशा राव', email: asha.user.email, phone: '+919876543210' },
    appointments: [
      {
        date: at(WEDNESDAY, '10:00'),
        note: 'A note by आशा राव',
        items: [{ name: 'Haircut', price: 500 }],
        history: [{ kind: 'booked' }, { kind: 'completed', by_name: SALON_DETAILS.name }],
      },
    ],
    payments: [{ amount: 500, method: 'cash' }],
    reviews: [{ salon: SALON_DETAILS.name, comment: 'Words by आशा राव', created_at: at(MONDAY, '09:00') }],
    favourites: [{ salon_id: salon.id }],
    salons: [],
  });
  for (const absent of ['Bela', other.user.email, salon.owner.user.name, 'own note', 'argon2']) {
    expect(JSON.stringify(body)).not.toContain(absent);
  }
});

test("an owner's file holds their salons, and nothing about their clients", async () => {
  const salon = await openSalon(api);
  await openSalon(api, { name: 'Another Salon' });
  await regularAt(salon, '10:00', { name: 'Bela Shah' });

  const data = await ok(salon.owner.get('/api/user/export'));

  expect(data).toMatchObject({
    memberships: [{ salon_id: salon.id, role: 'owner' }],
    salons: [{ name: SALON_DETAILS.name, business_hours: { tuesday: { isOpen: false } } }],
    payments: [],
  });
  expect(JSON.stringify(data)).not.toMatch(/Bela|Another Salon/);
});

test('messages from an address are included only once it is verified', async () => {
  const asha = await api.signIn('customer');
  const message = { name: 'Asha', email: asha.user.email, topic: 'other', message: 'Hello there' };
  await api.db('contact_messages').insert({ ...message, created_at: api.now });
  expect((await ok(asha.get('/api/user/export'))).contact_messages).toEqual([]);

  await api.db('users').where('id', asha.user.id).update({ email_verified_at: api.now });
  expect((await ok(asha.get('/api/user/export'))).contact_messages).toMatchObject([
    { message: 'Hello there' },
  ]);
});

test("giving a client's name and phone shows an account nothing of the messages about their desk visits", async () => {
  const salon = await openDesk(api);
  const person = { name: 'Nalini Iyer', phone: '+919811144455' };
  const client = await ok(
    salon.owner.post(`/api/salons/${salon.id}/clients`, { ...person, email: 'nalini@example.com' }),
  );
  const namesake = await api.signIn('customer', person);
  await ok(salon.book(namesake, '10:00'));
  await ok(salon.walkIn('15:00', { name: undefined, client_id: client.id }));

  const { notifications } = await ok(namesake.get('/api/user/export'));

  expect(await api.db('outbox').where('recipient', 'nalini@example.com')).toHaveLength(1);
  expect(notifications).toMatchObject([{ kind: 'requested', recipient: namesake.user.email }]);
});
