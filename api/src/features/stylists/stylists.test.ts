import { DAY_MS } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openDesk } from '../../testing/open-desk';
import { openPayroll } from '../../testing/open-payroll';
import { quickHashOf } from '../../testing/second-factor';
import { inviteStylist, stylistFor } from '../../testing/stylists';
import { at, THURSDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';
import { eraseClosedAccounts } from '../closing/erase-account';

const api = useTestApi();

const dayAt = ({ id }, date = WEDNESDAY) => `/api/stylist/salons/${id}/day?date=${date}`;
const loginsAt = ({ id, owner }) => ok(owner.get(`/api/salons/${id}/stylist-logins`));

async function closeAccountOf(person) {
  const current_password = 'marigold-tuesday';
  await api
    .db('users')
    .where('id', person.user.id)
    .update({ password_hash: await quickHashOf(current_password) });
  await ok(person.post('/api/user/close', { current_password }));
}

test('somebody new registers, accepts the link, and is known as a stylist from then on', async () => {
  const salon = await openDesk(api);
  const { link, token } = await inviteStylist(salon, salon.member);
  expect(await loginsAt(salon)).toMatchObject([{ staff_id: salon.member.id, account: null }]);
  const credentials = { username: 'meher', password: 'marigold-tuesday' };
  const stylist = api.visitor();
  await ok(
    stylist.post('/api/register', { ...credentials, name: 'Meher Irani', email: 'meher@example.com' }),
  );
  expect(await ok(stylist.get('/api/user'))).not.toHaveProperty('stylist');

  const workplace = { salon_id: salon.id, salon_name: 'Gulmohar Hair Studio', staff_name: 'Meher' };
  expect(await ok(stylist.get(link))).toEqual({ ...workplace, accepted: false });
  expect(await ok(stylist.post(link))).toEqual({ ...workplace, accepted: true });
  expect(await ok(stylist.post(link))).toEqual({ ...workplace, accepted: true });

  expect(await ok(stylist.get('/api/stylist/salons'))).toEqual([workplace]);
  const known = { role: 'customer', stylist: { also_runs_salon: false } };
  expect(await ok(api.visitor().post('/api/login', credentials))).toMatchObject(known);
  expect(await ok(stylist.put('/api/user', { name: 'Meher I' }))).toMatchObject(known);
  expect((await loginsAt(salon))[0].account).toEqual({ name: 'Meher I', username: 'meher' });
  expect(JSON.stringify(await api.db('stylist_logins'))).not.toContain(token);
});

test('a stylist gets no row that the previous release would take for a desk login', async () => {
  const salon = await openDesk(api);
  const stylist = await stylistFor(api, salon, salon.member, 'salon_owner');

  expect(await api.db('memberships').where('user_id', stylist.user.id)).toEqual([]);
  expect(await ok(stylist.get('/api/my-salons'))).toEqual([]);
});

test('an owner who also cuts hair keeps the salon', async () => {
  const salon = await openDesk(api);
  await ok(salon.owner.post((await inviteStylist(salon, salon.member)).link));

  expect((await ok(salon.owner.get('/api/user'))).stylist).toEqual({ also_runs_salon: true });
  expect(await ok(salon.owner.get('/api/my-salons'))).toMatchObject([{ role: 'owner' }]);
});

test('a link admits one person, however many race for it', async () => {
  const salon = await openDesk(api);
  const { link } = await inviteStylist(salon, salon.member);
  const people = await Promise.all([1, 2, 3, 4].map(() => api.signIn('customer')));

  const answers = await Promise.all(people.map((person) => person.post(link)));

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404]);
});

test('a withdrawn link, a replaced one and a week-old one admit nobody', async () => {
  const salon = await openDesk(api);
  const person = await api.signIn('customer');
  const withdrawn = await inviteStylist(salon, salon.member);
  await ok(salon.owner.delete(`/api/stylist-logins/${withdrawn.id}`));
  expect((await person.post(withdrawn.link)).status).toBe(404);

  const replaced = await inviteStylist(salon, salon.member);
  const latest = await inviteStylist(salon, salon.member);
  expect((await person.post(replaced.link)).status).toBe(404);

  api.now += 7 * DAY_MS - 1;
  expect((await person.get(latest.link)).status).toBe(200);
  api.now += 1;
  expect((await person.post(latest.link)).status).toBe(404);
  expect(await loginsAt(salon)).toEqual([]);
});

test('a member has one login, and an account is one member of a salon', async () => {
  const salon = await openDesk(api);
  const stylist = await stylistFor(api, salon);
  const { link } = await inviteStylist(salon, await salon.addMember({ name: 'Ishita' }));

  expect((await salon.owner.post(`/api/staff/${salon.member.id}/stylist-invitations`)).status).toBe(409);
  expect((await stylist.post(link)).body.message).toMatch(/already the login of Meher/);

  const branch = await openDesk(api);
  await ok(stylist.post((await inviteStylist(branch, branch.member)).link));
  expect(await ok(stylist.get('/api/stylist/salons'))).toHaveLength(2);
});

test.each([
  [
    'the owner removes it',
    async (salon) => ok(salon.owner.delete(`/api/stylist-logins/${(await loginsAt(salon))[0].id}`)),
  ],
  ['the member is removed', ({ owner, member }) => ok(owner.delete(`/api/staff/${member.id}`))],
  ["the owner's account is closed", ({ owner }) => closeAccountOf(owner)],
])('a login ends at once when %s', async (_, end) => {
  const salon = await openDesk(api);
  const { link } = await inviteStylist(salon, salon.member);
  const stylist = await api.signIn('customer');
  await ok(stylist.post(link));
  await ok(stylist.get(dayAt(salon)));

  await end(salon);

  expect((await stylist.get(dayAt(salon))).status).toBe(404);
  expect((await stylist.post(link)).status).toBe(404);
  expect(await ok(stylist.get('/api/stylist/salons'))).toEqual([]);
  expect(await ok(stylist.get('/api/user'))).not.toHaveProperty('stylist');
});

test("a removed member's link admits nobody", async () => {
  const salon = await openDesk(api);
  const { link } = await inviteStylist(salon, salon.member);
  await ok(salon.owner.delete(`/api/staff/${salon.member.id}`));

  expect((await (await api.signIn('customer')).post(link)).status).toBe(404);
});

test("a day holds the member's own visits in order, with notes, hours and blocked time", async () => {
  const salon = await openDesk(api);
  const stylist = await stylistFor(api, salon);
  const ishita = await salon.addMember({ name: 'Ishita' });
  const own = { staff_id: salon.member.id };
  await ok(salon.walkIn('15:00', { ...own, name: 'Bela Shah' }));
  const first = await ok(
    salon.walkIn('10:00', { ...own, name: 'Asha 98765 43210', note: 'Ring ९८७६५ ४३२१०' }),
  );
  await ok(salon.owner.put(`/api/clients/${first.client_id}`, { notes: '6.35 + 7.1, asha@example.com' }));
  await ok(salon.walkIn('11:00', { staff_id: ishita.id, name: 'Not Hers' }));
  await salon.mark(await ok(salon.walkIn('17:00', { ...own, name: 'Called Off' })), 'cancelled');
  await ok(salon.block('18:00', '18:30', { note: 'Supplier, 022 2345 1111' }));
  await ok(salon.block('18:00', '19:00', { staff_id: ishita.id }));

  const day = await ok(stylist.get(dayAt(salon)));

  const hour = { starts_at: at(WEDNESDAY, '10:00'), ends_at: at(WEDNESDAY, '11:00') };
  expect(day.visits.map(({ client_name }) => client_name)).toEqual(['Asha •••••', 'Bela Shah']);
  expect(day.visits[0]).toEqual({
    id: first.id,
    status: 'confirmed',
    arrived_at: null,
    started_at: null,
    client_name: 'Asha •••••',
    for_name: null,
    note: 'Ring •••••',
    client_notes: '6.35 + 7.1, •••••',
    dated_notes: [],
    ...hour,
    items: [{ name: 'Haircut', ...hour }],
  });
  expect(day.working).toEqual([
    { start: 600, end: 780 },
    { start: 810, end: 1200 },
  ]);
  expect(day.time_off).toMatchObject([{ kind: 'block', note: 'Supplier, •••••' }]);
  expect((await ok(stylist.get(dayAt(salon, THURSDAY)))).visits).toEqual([]);
});

test("a visit carries its own client's latest dated notes of each kind, masked", async () => {
  const salon = await openDesk(api);
  const stylist = await stylistFor(api, salon);
  const { client_id } = await ok(salon.walkIn('10:00', { name: 'Asha Rao' }));
  await ok(salon.walkIn('12:00', { name: 'Bela Shah' }));
  const write = (kind, text, date) =>
    ok(salon.owner.post(`/api/clients/${client_id}/notes`, { kind, text, date }));
  const patchTest = await write('patch_test', 'Itching. Doctor: 98765 43210', '2029-01-05');
  for (const month of [2, 3, 4, 5]) await write('colour', `${month}.35 with 20 vol`, `2029-0${month}-05`);

  const [asha, bela] = (await ok(stylist.get(dayAt(salon)))).visits;

  expect(asha.dated_notes.slice(0, 3).map(({ text }) => text)).toEqual(
    [5, 4, 3].map((shade) => `${shade}.35 with 20 vol`),
  );
  expect(asha.dated_notes.slice(3)).toEqual([
    { id: patchTest.id, kind: 'patch_test', date: '2029-01-05', text: 'Itching. Doctor: •••••' },
  ]);
  expect(bela.dated_notes).toEqual([]);
});

test('of a visit that two members share, each sees their own part', async () => {
  const salon = await openDesk(api);
  const facial = await salon.addService({ name: 'Facial', category: 'Facial', price: 900, duration: 30 });
  await ok(salon.owner.put(`/api/staff/${salon.member.id}`, { service_ids: [salon.haircut.id] }));
  const stylist = await stylistFor(
    api,
    salon,
    await salon.addMember({ name: 'Ishita', service_ids: [facial.id] }),
  );
  const service_ids = [salon.haircut.id, facial.id];
  await ok(salon.book(await api.signIn('customer'), '10:00', { service_id: undefined, service_ids }));

  expect((await ok(stylist.get(dayAt(salon)))).visits).toMatchObject([
    { starts_at: at(WEDNESDAY, '11:00'), ends_at: at(WEDNESDAY, '11:30'), items: [{ name: 'Facial' }] },
  ]);
});

test("a stylist's file lists the login, and closing the account frees the member for another", async () => {
  const salon = await openDesk(api);
  const stylist = await stylistFor(api, salon);
  expect((await ok(stylist.get('/api/user/export'))).stylist_logins).toMatchObject([
    { salon: 'Gulmohar Hair Studio', staff_id: salon.member.id },
  ]);

  await closeAccountOf(stylist);

  expect(await api.db('stylist_logins').where('salon_id', salon.id)).toEqual([]);
  await stylistFor(api, salon);
});

test('the login of an account that the previous release closed is not listed, and is erased with it', async () => {
  const salon = await openDesk(api);
  const { user } = await stylistFor(api, salon);
  await api.db('users').where('id', user.id).update({ closed_at: api.now });
  expect(await loginsAt(salon)).toEqual([]);

  await eraseClosedAccounts(api.db, api.now, api.now);

  expect(await api.db('stylist_logins').where('user_id', user.id)).toEqual([]);
});

test("a stylist's earnings are the owner's statement of them", async () => {
  const till = await openPayroll(api, { services: 10 }, 20_000);
  const stylist = await stylistFor(api, till);
  await till.sellCut(525, {}, { tips: [{ method: 'cash', amount: 100 }] });
  await till.give('salary_advance', 3000);

  const own = await ok(stylist.get(`/api/stylist/salons/${till.id}/statement?month=2030-01`));

  expect(own).toMatchObject({ commission_paise: 5000, tips: 100, advances: 3000, to_pay: 17_150 });
  expect(own).toEqual({ ...(await till.statement()), can_pay: false });
});
