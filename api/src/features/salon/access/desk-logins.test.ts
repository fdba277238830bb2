import { DAY_MS } from '@nikhaar/contract';
import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();

async function invite({ id, owner }) {
  const invitation = await ok(owner.post(`/api/salons/${id}/desk-invitations`, { label: 'Evening desk' }));
  return { ...invitation, link: `/api/desk-links/${invitation.token}` };
}

test("an invited login works the diary, but cannot touch the owner's settings", async () => {
  const salon = await openSalon(api);
  const { link } = await invite(salon);
  const desk = await api.signIn('salon_owner', { name: 'Ritu' });

  expect(await ok(desk.get(link))).toMatchObject({ salon_name: 'Gulmohar Hair Studio', has_access: false });
  await ok(desk.post(link));

  expect(await ok(desk.get('/api/my-salons'))).toMatchObject([{ id: salon.id, role: 'desk' }]);
  expect((await desk.get(`/api/appointments/salon/${salon.id}`)).status).toBe(200);
  expect((await desk.put(`/api/salons/${salon.id}`, { name: 'Mine now' })).status).toBe(403);
  expect((await desk.post(`/api/salons/${salon.id}/desk-invitations`, {})).status).toBe(403);
  expect(await ok(salon.owner.get(`/api/salons/${salon.id}/desk-logins`))).toMatchObject([{ name: 'Ritu' }]);
  expect(await ok(salon.owner.get(`/api/salons/${salon.id}/desk-invitations`))).toEqual([]);
});

test('a link admits one person, however many race for it', async () => {
  const salon = await openSalon(api);
  const { link } = await invite(salon);
  const people = await Promise.all([1, 2, 3, 4].map(() => api.signIn('salon_owner')));

  const answers = await Promise.all(people.map((person) => person.post(link)));

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404]);
  expect(await ok(salon.owner.get(`/api/salons/${salon.id}/desk-logins`))).toHaveLength(1);
});

test('an owner who tries their own link stays the owner, and the link stays good', async () => {
  const salon = await openSalon(api);
  const { id, link, expires_at } = await invite(salon);

  await ok(salon.owner.post(link));

  expect(await ok(salon.owner.get('/api/my-salons'))).toMatchObject([{ role: 'owner' }]);
  expect(await ok(salon.owner.get(`/api/salons/${salon.id}/desk-invitations`))).toEqual([
    { id, label: 'Evening desk', expires_at },
  ]);
});

test('a withdrawn link and a week-old one admit nobody', async () => {
  const salon = await openSalon(api);
  const [withdrawn, old] = [await invite(salon), await invite(salon)];
  const desk = await api.signIn('salon_owner');

  await ok(salon.owner.delete(`/api/desk-invitations/${withdrawn.id}`));
  expect((await desk.post(withdrawn.link)).status).toBe(404);

  api.now += 7 * DAY_MS - 1;
  expect((await desk.get(old.link)).status).toBe(200);
  api.now += 1;
  expect((await desk.post(old.link)).status).toBe(404);
});

test('a removed login loses access at once, and cannot return by its old link', async () => {
  const salon = await openSalon(api);
  const { id, link } = await invite(salon);
  const desk = await api.signIn('salon_owner');
  await ok(desk.post(link));
  expect((await salon.owner.delete(`/api/desk-invitations/${id}`)).status).toBe(409);

  const [login] = await ok(salon.owner.get(`/api/salons/${salon.id}/desk-logins`));
  await ok(salon.owner.delete(`/api/desk-logins/${login.id}`));

  expect((await desk.get(`/api/appointments/salon/${salon.id}`)).status).toBe(403);
  expect((await desk.post(link)).status).toBe(404);
});
