import { describe, expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openDesk } from '../../testing/open-desk';
import { readEveryRow } from '../../testing/snapshot';
import { at, THURSDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';
import { eraseClosedAccounts } from '../closing/erase-account';

const api = useTestApi();

const PHONE = '+919876543210';
const OTHER_PHONE = '+919123456789';

async function openClients() {
  const desk = await openDesk(api);
  const { owner } = desk;
  const path = `/api/salons/${desk.id}/clients`;
  const seen = ({ id }) => ok(owner.get(`/api/appointments/${id}`));
  return {
    ...desk,
    seen,
    add: (fields) => owner.post(path, fields),
    find: (search = '') => ok(owner.get(`${path}?${new URLSearchParams({ search })}`)),
    edit: (id, fields) => owner.put(`/api/clients/${id}`, fields),
    merge: (id, client_id) => owner.post(`/api/clients/${id}/merge`, { client_id }),
    give: (visit, client_id) => owner.put(`/api/appointments/${visit.id}/client`, { client_id }),
    online: async (...booking) => seen(await ok(desk.book(...booking))),
    receiptNames: async ({ id }) =>
      (await ok(owner.get(`/api/appointments/${id}/bill`))).receipts.map((each) => each.client_name),
  };
}

describe('a corrected name', () => {
  test('reaches open visits and later receipts, and no receipt that was issued', async () => {
    const desk = await openClients();
    const done = await ok(desk.walkIn('10:00', { name: 'Prya', phone: PHONE }));
    const open = await ok(desk.walkIn('11:00', { client_id: done.client_id }));
    api.setTime(WEDNESDAY, '12:00');
    await desk.mark(done, 'completed');
    await ok(desk.edit(done.client_id, { name: 'Priya Nair' }));

    expect(await desk.seen(done)).toMatchObject({ client_name: 'Prya' });
    const renamed = await desk.seen(open);
    expect(renamed.client_name).toBe('Priya Nair');
    expect(renamed.history.at(-1)).toMatchObject({
      kind: 'renamed',
      names: { from: 'Prya', to: 'Priya Nair' },
    });
    await desk.mark(open, 'completed');
    expect(await desk.receiptNames(open)).toEqual(['Priya Nair']);

    await ok(desk.owner.post(`/api/appointments/${done.id}/undo`));
    await desk.mark(done, 'completed');
    expect(await desk.receiptNames(done)).toEqual(['Priya Nair', 'Prya']);
  });

  test.each([
    ['with a phone', { phone: PHONE }, {}, 'Priya Nair'],
    ['without one', {}, {}, 'Priya Nair'],
    ['in its letter case alone', { phone: PHONE }, {}, 'Prya N'],
    ['for a relative', { phone: PHONE }, { for_name: 'Aai' }, 'Sunita Nair'],
  ])('outlasts the next online booking, %s', async (_, details, booking, name) => {
    const desk = await openClients();
    const customer = await api.signIn('customer', { name: 'prya n', ...details });
    const { client_id } = await desk.online(customer, '10:00', booking);
    await ok(desk.edit(client_id, { name, phone: OTHER_PHONE }));

    expect(await desk.online(customer, '11:00', booking)).toMatchObject({ client_id, client_name: name });
    expect(await desk.find()).toMatchObject([{ name, phone: OTHER_PHONE }]);
  });

  test('outlasts a phone that the account adds later', async () => {
    const desk = await openClients();
    const customer = await api.signIn('customer', { name: 'Prya' });
    await ok(desk.edit((await desk.online(customer, '10:00')).client_id, { name: 'Priya' }));
    await ok(customer.put('/api/user', { phone: PHONE }));
    for (const time of ['11:00', '12:00'])
      expect((await desk.online(customer, time)).client_name).toBe('Priya');
    expect(await desk.find()).toMatchObject([{ name: 'Priya', phone: PHONE }]);
  });

  test('that collides names the other record', async () => {
    const desk = await openClients();
    const priya = await ok(desk.add({ name: 'Priya', phone: PHONE }));
    const prya = await ok(desk.add({ name: 'Prya', phone: PHONE }));
    expect(await desk.edit(prya.id, { name: 'priya', namesake: true })).toMatchObject({
      status: 409,
      body: { code: 'client_exists', client_id: priya.id },
    });
  });
});

describe('merging', () => {
  test('keeps the visits, notes and details of both', async () => {
    const desk = await openClients();
    const kept = await ok(
      desk.add({ name: 'Priya Nair', phone: PHONE, email: 'p@example.com', notes: 'Tea' }),
    );
    const duplicate = { name: 'Prya', phone: OTHER_PHONE };
    const { id } = await ok(desk.add({ ...duplicate, email: 'n@example.com', notes: 'Allergic to PPD' }));
    const visits = [
      await ok(desk.walkIn('10:00', { client_id: kept.id })),
      await ok(desk.walkIn('11:00', { client_id: id })),
      await ok(desk.walkIn('15:00', { client_id: id })),
    ];
    api.setTime(WEDNESDAY, '12:00');
    for (const visit of visits.slice(0, 2)) await desk.mark(visit, 'completed');

    expect(await ok(desk.merge(kept.id, id))).toMatchObject({
      ...{
        id: kept.id,
        name: 'Priya Nair',
        phone: PHONE,
        email: 'p@example.com',
        visit_count: 2,
        spend: 1000,
      },
      notes:
        'Tea\nAllergic to PPD\nAlso known as: Prya\nOther phone: 91234 56789\nOther email: n@example.com',
    });
    const history = await ok(desk.owner.get(`/api/clients/${kept.id}/appointments`));
    expect(history.map((visit) => visit.client_name)).toEqual(['Priya Nair', 'Prya', 'Priya Nair']);
    expect(await desk.receiptNames(visits[1])).toEqual(['Prya']);
    expect((await ok(desk.walkIn('16:00', duplicate))).client_id).toBe(kept.id);
    expect(await desk.find('91234')).toMatchObject([{ id: kept.id }]);
    expect(await desk.find()).toHaveLength(1);
  });

  test('fills in what the kept record lacks, and its long notes can still be saved', async () => {
    const desk = await openClients();
    const kept = await ok(desk.add({ name: 'Priya', notes: 'a'.repeat(2000) }));
    const details = { phone: PHONE, email: 'p@example.com' };
    const { id } = await ok(desk.add({ name: 'PRIYA', ...details, notes: 'b'.repeat(2000) }));
    const merged = await ok(desk.merge(kept.id, id));
    expect(merged).toMatchObject({ ...details, notes: `${'a'.repeat(2000)}\n${'b'.repeat(2000)}` });
    await ok(desk.edit(kept.id, { notes: `${merged.notes}!` }));
  });

  test("shows neither account the other's visits, and both go on booking as the one client", async () => {
    const desk = await openClients();
    const accounts = [
      await api.signIn('customer', { name: 'Priya Nair', phone: PHONE }),
      await api.signIn('customer', { name: 'Prya', phone: OTHER_PHONE }),
    ];
    const visits = [await desk.online(accounts[0], '10:00'), await desk.online(accounts[1], '11:00')];
    const { id } = await ok(desk.merge(visits[0].client_id, visits[1].client_id));

    for (const [index, account] of accounts.entries()) {
      expect(await ok(account.get('/api/appointments/customer'))).toMatchObject([{ id: visits[index].id }]);
      expect((await account.get(`/api/appointments/${visits[1 - index].id}`)).status).toBe(404);
      const next = await desk.online(account, `1${5 + index}:00`);
      expect(next).toMatchObject({ client_id: id, client_name: 'Priya Nair' });
    }
    const atDesk = await ok(desk.walkIn('18:00', { client_id: id }));
    expect(await api.db('outbox').where('appointment_id', atDesk.id)).toEqual([]);
  });

  test('refuses what it cannot do whole, and changes nothing', async () => {
    const [desk, rival] = [await openClients(), await openClients()];
    const kept = await ok(desk.add({ name: 'Priya' }));
    await ok(desk.edit(kept.id, { notes: 'a'.repeat(9990) }));
    const wordy = await ok(desk.add({ name: 'Pria', notes: 'Allergic to PPD' }));
    const sharing = await ok(desk.add({ name: 'Prya', phone: PHONE }));
    const twin = await ok(desk.add({ name: 'Priya', phone: PHONE }));
    const before = await desk.find();

    expect((await desk.merge(kept.id, kept.id)).status).toBe(400);
    expect((await desk.merge(kept.id, (await ok(rival.add({ name: 'Priya' }))).id)).status).toBe(400);
    expect((await desk.merge(kept.id, wordy.id)).body.code).toBe('notes_too_long');
    expect((await desk.merge(kept.id, sharing.id)).body).toMatchObject({ client_id: twin.id });
    expect(await desk.find()).toEqual(before);
  });

  test('both ways at once leaves one client with both visits', async () => {
    const desk = await openClients();
    const [a, b] = [await ok(desk.walkIn('10:00')), await ok(desk.walkIn('11:00'))];
    const answers = await Promise.all([
      desk.merge(a.client_id, b.client_id),
      desk.merge(b.client_id, a.client_id),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
    const [{ id }] = await desk.find();
    expect(await ok(desk.owner.get(`/api/clients/${id}/appointments`))).toHaveLength(2);
  });
});

describe('giving a visit to another client', () => {
  test('moves its totals and frees the first client for deletion, and its receipt stays as issued', async () => {
    const desk = await openClients();
    const visit = await desk.online(await api.signIn('customer', { name: 'Asha Rao' }), '10:00');
    const meera = await ok(desk.add({ name: 'Meera Rao' }));
    const remove = () => desk.owner.delete(`/api/clients/${visit.client_id}`);
    api.setTime(WEDNESDAY, '12:00');
    await desk.mark(visit, 'completed');
    expect(await remove()).toMatchObject({ status: 409, body: { code: 'has_history' } });

    for (let times = 0; times < 2; times++) await ok(desk.give(visit, meera.id));
    expect(await desk.history(visit)).toEqual(['booked', 'completed', 'client_changed']);
    expect(await desk.receiptNames(visit)).toEqual(['Asha Rao']);
    expect((await remove()).status).toBe(204);
    expect(await desk.find()).toMatchObject([{ name: 'Meera Rao', visit_count: 1, spend: 500 }]);
  });

  test('tells the new client of a desk booking, and no longer the first', async () => {
    const desk = await openClients();
    const asha = await ok(desk.add({ name: 'Asha', email: 'asha@example.com' }));
    const meera = await ok(desk.add({ name: 'Meera', email: 'meera@example.com' }));
    const visit = await ok(desk.walkIn('10:00', { client_id: asha.id }));
    expect(await ok(desk.give(visit, meera.id))).toMatchObject({ client_id: meera.id, client_name: 'Meera' });

    expect(await api.db('outbox').where('appointment_id', visit.id).orderBy('id')).toMatchObject([
      { recipient: 'asha@example.com', status: 'withdrawn' },
      { recipient: 'meera@example.com', status: 'waiting', kind: 'confirmed' },
    ]);
  });

  test('leaves it with the account that booked it, whose later bookings are its own again', async () => {
    const [desk, rival] = [await openClients(), await openClients()];
    const [asha, meera] = [await api.signIn('customer', { name: 'Asha' }), await api.signIn('customer')];
    const visit = await desk.online(asha, '10:00');
    expect((await desk.give(visit, (await ok(rival.add({ name: 'Tara' }))).id)).status).toBe(400);
    await ok(desk.give(visit, (await desk.online(meera, '11:00')).client_id));

    expect((await meera.get(`/api/appointments/${visit.id}`)).status).toBe(404);
    expect((await ok(asha.get(`/api/appointments/${visit.id}`))).history).toMatchObject([{ kind: 'booked' }]);
    expect(await desk.online(asha, '15:00')).toMatchObject({
      client_id: visit.client_id,
      client_name: 'Asha',
    });
  });

  test('leaves nothing of the first name once its account is erased', async () => {
    const desk = await openClients();
    const customer = await api.signIn('customer', { name: 'Zubeida Merchant' });
    const visit = await desk.online(customer, '10:00');
    api.setTime(WEDNESDAY, '12:00');
    await desk.mark(visit, 'completed');
    await ok(desk.give(visit, (await ok(desk.add({ name: 'Meera Rao' }))).id));
    await ok(customer.post('/api/user/close', {}));
    await eraseClosedAccounts(api.db, api.now, api.now);

    expect(JSON.stringify(await readEveryRow(api.db))).not.toMatch(/zubeida/i);
    expect(await desk.find('meera')).toHaveLength(1);
  });
});

describe('at the desk', () => {
  test('a phone typed for a chosen client is added to them, and a further one is kept beside it', async () => {
    const desk = await openClients();
    const { client_id } = await ok(desk.walkIn('10:00'));
    expect((await desk.walkIn('11:00', { client_id, phone: '98765' })).body.errors).toHaveProperty('phone');
    expect(await ok(desk.walkIn('11:00', { client_id, phone: '98765 43210' }))).toMatchObject({
      client_id,
      client_phone: PHONE,
    });
    for (const time of ['15:00', '16:00']) await ok(desk.walkIn(time, { client_id, phone: OTHER_PHONE }));
    await ok(desk.walkIn('17:00', { phone: OTHER_PHONE }));
    expect(await desk.find()).toMatchObject([{ phone: PHONE, notes: 'Other phone: 91234 56789' }]);
  });

  test("a phone that would make the chosen client another's twin is refused", async () => {
    const desk = await openClients();
    const twin = await ok(desk.add({ name: 'Asha Rao', phone: PHONE }));
    const { client_id } = await ok(desk.walkIn('10:00'));
    const { body } = await desk.walkIn('11:00', { client_id, phone: PHONE });
    expect(body).toMatchObject({
      code: 'client_exists',
      client_id: twin.id,
      errors: { phone: body.message },
    });
  });

  test('two people with one name and no phone are two clients', async () => {
    const desk = await openClients();
    await ok(desk.walkIn('10:00'));
    await ok(desk.walkIn('11:00'));
    await ok(desk.book(await api.signIn('customer', { name: 'Asha Rao' }), '12:00'));
    expect((await desk.add({ name: 'Asha Rao' })).status).toBe(409);
    await ok(desk.add({ name: 'Asha Rao', namesake: true }));
    const { client_id } = await ok(desk.walkIn('10:00', { name: 'Asha', date: at(THURSDAY, '10:00') }));
    await ok(desk.edit(client_id, { name: 'Asha Rao', namesake: true }));
    expect(await desk.find('asha rao')).toHaveLength(5);
  });
});
