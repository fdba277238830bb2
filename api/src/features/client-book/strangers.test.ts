import { DAY_MS } from '@nikhaar/contract';
import { describe, expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { grantPremium } from '../../testing/gift-cards';
import { openDesk } from '../../testing/open-desk';
import { useTestApi, WEDNESDAY } from '../../testing/test-api';
import { eraseClosedAccounts } from '../closing/erase-account';

const api = useTestApi();

const ASHA = { name: 'Asha Rao', phone: '+919876543210' };

const recipientsOf = (visit) =>
  api.db('outbox').where('appointment_id', visit.id).orderBy('recipient').pluck('recipient');

/** Somebody registers with Asha's name and phone, books once and cancels. */
async function impersonate(desk) {
  const stranger = await api.signIn('customer', ASHA);
  const visit = await ok(desk.book(stranger, '10:00'));
  await ok(stranger.put(`/api/appointments/${visit.id}/status`, { status: 'cancelled' }));
  return { stranger, visit };
}

async function closeAndErase(account) {
  await ok(account.post('/api/user/close', {}));
  await eraseClosedAccounts(api.db, api.now, api.now + DAY_MS);
}

const clientOf = (desk, { client_id }) => ok(desk.owner.get(`/api/clients/${client_id}`));
const atSalon = (desk, { id }) => ok(desk.owner.get(`/api/appointments/${id}`));

describe.each(['the account', "the desk's record"])('when %s came first', (first) => {
  async function scene() {
    const desk = await openDesk(api);
    await grantPremium(api, desk);
    if (first !== 'the account') await ok(desk.owner.post(`/api/salons/${desk.id}/clients`, ASHA));
    return { desk, ...(await impersonate(desk)) };
  }

  test.each([
    ['declining messages', ({ stranger }) => stranger.put('/api/user/channels', { wants_sms: false })],
    ['closing', ({ stranger }) => stranger.post('/api/user/close', {})],
    [
      'being suspended',
      ({ desk, stranger }) =>
        desk.admin.put(`/api/admin/users/${stranger.user.id}/suspension`, { suspended: true }),
    ],
  ])("%s does not silence the desk's bookings", async (_, silence) => {
    const people = await scene();
    await ok(silence(people));
    expect(await recipientsOf(await ok(people.desk.walkIn('15:00', ASHA)))).toContain(ASHA.phone);
  });

  test("the account's address gets no news of the desk's bookings, and is not shown as the client's", async () => {
    const { desk, stranger } = await scene();
    const visit = await ok(desk.walkIn('15:00', ASHA));
    await desk.mark(visit, 'cancelled');
    expect(await recipientsOf(visit)).toEqual([ASHA.phone, ASHA.phone]);
    expect(await clientOf(desk, visit)).toMatchObject({ email: null, account_email: stranger.user.email });
  });

  test('saving the client as it was shown confirms no address, and confirming one does', async () => {
    const { desk, stranger, visit } = await scene();
    const client = await clientOf(desk, await atSalon(desk, visit));
    const save = (fields) => ok(desk.owner.put(`/api/clients/${client.id}`, fields));
    await save({ name: client.name, email: client.email });
    await save(client);
    expect(await recipientsOf(await ok(desk.walkIn('15:00', ASHA)))).toEqual([ASHA.phone]);

    await save({ email: stranger.user.email, email_confirmed: true });
    expect(await recipientsOf(await ok(desk.walkIn('16:00', ASHA)))).toContain(stranger.user.email);
  });

  test("the account sees and downloads nothing of the desk's bookings", async () => {
    const { desk, stranger, visit } = await scene();
    const other = await ok(desk.walkIn('15:00', { ...ASHA, note: 'Bridal trial' }));
    const file = await ok(stranger.get('/api/user/export'));
    expect(file.appointments.map(({ id }) => id)).toEqual([visit.id]);
    expect(file.notifications.filter(({ kind }) => kind === 'confirmed')).toEqual([]);
    expect((await stranger.get(`/api/appointments/${other.id}`)).status).toBe(404);
  });

  test("erasing the account takes its own visit, and leaves the desk's visit, record and messages", async () => {
    const { desk, stranger, visit } = await scene();
    const other = await ok(desk.walkIn('15:00', { ...ASHA, note: 'Bridal trial' }));
    await closeAndErase(stranger);

    expect(await atSalon(desk, visit)).toMatchObject({ client_name: 'Former user' });
    expect(await atSalon(desk, other)).toMatchObject({ client_name: ASHA.name, note: 'Bridal trial' });
    expect(await clientOf(desk, other)).toMatchObject({ ...ASHA, email: null, account_email: null });
    expect(await recipientsOf(other)).toEqual([ASHA.phone]);
  });

  test.each([{ notes: 'Allergic to PPD' }, { email: 'asha@example.com' }])(
    'erasing the account leaves a record on which the salon wrote %j',
    async (written) => {
      const { desk, stranger, visit } = await scene();
      const booked = await atSalon(desk, visit);
      await ok(desk.owner.put(`/api/clients/${booked.client_id}`, written));
      await closeAndErase(stranger);
      expect(await clientOf(desk, booked)).toMatchObject({ ...ASHA, ...written });
    },
  );
});

test('erasing an account leaves a record that the salon made, though it has no visit', async () => {
  const desk = await openDesk(api);
  const { id } = await ok(desk.owner.post(`/api/salons/${desk.id}/clients`, ASHA));
  await closeAndErase((await impersonate(desk)).stranger);
  expect(await clientOf(desk, { client_id: id })).toMatchObject(ASHA);
});

test('an account cannot put its phone on a record under which the desk has booked', async () => {
  const desk = await openDesk(api);
  const stranger = await api.signIn('customer', { name: ASHA.name });
  const { client_id } = await atSalon(desk, await ok(desk.book(stranger, '10:00')));
  await ok(desk.walkIn('15:00', { client_id }));
  await ok(stranger.put('/api/user', { phone: '91234 56789' }));
  const second = await atSalon(desk, await ok(desk.book(stranger, '11:00')));

  expect(await clientOf(desk, { client_id })).toMatchObject({ phone: null });
  expect(second.client_phone).toBe('+919123456789');
});

test("an address that the previous release copied after the upgrade gets no news of the desk's bookings", async () => {
  const desk = await openDesk(api);
  const { user } = await api.signIn('customer', ASHA);
  const copied = { ...ASHA, name_key: 'asha rao', user_id: user.id, email: user.email };
  await api.db('clients').insert({ ...copied, salon_id: desk.id, created_at: api.now });
  expect(await recipientsOf(await ok(desk.walkIn('15:00', ASHA)))).toEqual([]);
});

test("a reward does not rest on the visit of another person with the account's name and phone", async () => {
  const desk = await openDesk(api);
  await ok(desk.owner.put(`/api/salons/${desk.id}/referral-offer`, { reward: 150 }));
  const referrer = await api.signIn('customer');
  const stranger = await api.signIn('customer', { ...ASHA, referred_by: referrer.user.id });
  const visits = [await ok(desk.book(stranger, '10:00')), await ok(desk.walkIn('11:00', ASHA))];
  api.setTime(WEDNESDAY, '12:00');
  for (const visit of visits) await desk.mark(visit, 'completed');
  const credit = async () => (await ok(stranger.get('/api/user/referrals'))).credit;
  expect(await credit()).toMatchObject([{ amount: 150 }]);
  expect((await ok(desk.owner.get(`/api/appointments/${visits[1].id}/bill`))).credit).toBe(0);

  await ok(desk.owner.post(`/api/appointments/${visits[0].id}/undo`));
  expect(await credit()).toEqual([]);
});
