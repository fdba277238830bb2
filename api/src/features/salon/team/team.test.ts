import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { HOURS, openSalon, SHIFTS } from '../../../testing/open-salon';
import { useTestApi, WEDNESDAY } from '../../../testing/test-api';

const api = useTestApi();
const teamOf = (salon) => ok(api.visitor().get(`/api/salons/${salon.id}/staff`));

test("a member with only a name does every service in the salon's hours, as both change", async () => {
  const salon = await openSalon(api);
  await salon.addMember({ name: 'Tara' });
  await salon.addMember({ name: 'Kabir', service_ids: [salon.haircut.id] });
  const facial = await salon.addService({ name: 'Facial', price: 900, duration: 30 });
  const tuesday = { isOpen: true, open: '08:00', close: '12:00' };
  await ok(salon.owner.put(`/api/salons/${salon.id}`, { business_hours: { ...HOURS, tuesday } }));

  expect((await teamOf(salon)).slice(1)).toMatchObject([
    { name: 'Tara', service_ids: [salon.haircut.id, facial.id], hours: { tuesday } },
    { name: 'Kabir', service_ids: [salon.haircut.id] },
  ]);
});

test('an owner changes the fields they send, and null returns a member to the defaults', async () => {
  const { owner, member } = await openSalon(api);
  const change = (fields) => ok(owner.put(`/api/staff/${member.id}`, fields));

  expect(await change({})).toEqual(member);
  expect(await change({ title: 'Stylist', salon_id: 999 })).toEqual({ ...member, title: 'Stylist' });
  expect(await change({ service_ids: [] })).toMatchObject({
    service_ids: [],
    all_services: false,
    hours: SHIFTS,
  });
  expect(await change({ service_ids: null, hours: null })).toMatchObject({
    all_services: true,
    follows_salon_hours: true,
  });
});

test('a member who has left is neither listed nor offered', async () => {
  const salon = await openSalon(api);
  await ok(salon.owner.delete(`/api/staff/${salon.member.id}`));
  expect([await teamOf(salon), await salon.times()]).toEqual([[], []]);
  expect((await salon.owner.put(`/api/staff/${salon.member.id}`, { name: 'Back' })).status).toBe(404);
});

test('a bad member is refused by field and stores nothing', async () => {
  const [salon, other] = [await openSalon(api), await openSalon(api)];
  const backwards = { ...HOURS.monday, breaks: [{ start: '14:00', end: '13:00' }] };
  for (const [field, fields] of [
    ['name', { name: ' ' }],
    ['gender', { gender: 'f' }],
    ['service_ids', { service_ids: [other.haircut.id] }],
    ['hours.monday.breaks.0.end', { hours: { ...SHIFTS, monday: backwards } }],
  ]) {
    const { status, body } = await salon.owner.post(`/api/salons/${salon.id}/staff`, {
      name: 'Tara',
      ...fields,
    });
    expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
  }
  expect(await teamOf(salon)).toHaveLength(1);
});

test('leave that is given twice is there once, so removing it frees the day', async () => {
  const salon = await openSalon(api);
  const give = () =>
    ok(
      salon.owner.post(`/api/staff/${salon.member.id}/leave`, { first_day: WEDNESDAY, last_day: WEDNESDAY }),
    );
  const [{ id }] = await Promise.all([give(), give()]);

  await ok(salon.owner.delete(`/api/leave/${id}`));

  expect(await salon.times()).not.toEqual([]);
});
