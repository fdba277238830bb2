import { expect, test } from 'vitest';
import { applyMigrations } from '../../../platform/db/migrate';
import * as migration from '../../../platform/db/migrations/009-invitations-and-deleted-services';
import { ok } from '../../../testing/caller';
import { openSalon } from '../../../testing/open-salon';
import { at, THURSDAY, useTestApi } from '../../../testing/test-api';

const api = useTestApi();

/** Meher is booked for a haircut, which is then taken off the menu. */
async function openScene({ doesEverything = false } = {}) {
  const salon = await openSalon(api);
  const facial = await salon.addService({ name: 'Facial', price: 900, duration: 30 });
  const edit = (fields) => salon.owner.put(`/api/staff/${salon.member.id}`, fields);
  if (!doesEverything) await ok(edit({ service_ids: [salon.haircut.id, facial.id] }));
  const customer = await api.signIn('customer');
  const visit = await ok(salon.book(customer, '11:00'));
  await ok(salon.owner.delete(`/api/services/${salon.haircut.id}`));

  async function expectUnaffected() {
    expect(await ok(salon.owner.get(`/api/salons/${salon.id}/stranded-appointments`))).toEqual([]);
    expect(await salon.times({ appointment_id: visit.id, date: THURSDAY }, customer)).toContain('15:00');
    await ok(customer.put(`/api/appointments/${visit.id}`, { date: at(THURSDAY, '15:00') }));
  }
  return { ...salon, facial, edit, expectUnaffected };
}

test('a new title, sent with the services that the page shows, leaves the visit as it was', async () => {
  const scene = await openScene();
  const [{ service_ids }] = await ok(scene.owner.get(`/api/salons/${scene.id}/staff`));
  const member = await ok(scene.edit({ title: 'Senior stylist', service_ids }));
  expect(member.service_ids).toEqual([scene.facial.id]);
  await scene.expectUnaffected();
});

test('so does a form that was opened before the service was deleted', async () => {
  const scene = await openScene();
  await ok(scene.edit({ title: 'Senior stylist', service_ids: [scene.haircut.id, scene.facial.id] }));
  await scene.expectUnaffected();
});

test('so does narrowing a member who did every service', async () => {
  const scene = await openScene({ doesEverything: true });
  await ok(scene.edit({ service_ids: [] }));
  await scene.expectUnaffected();
});

test('the upgrade gives a deleted service back to a member from whom an edit had taken it', async () => {
  const scene = await openScene();
  const tara = await scene.addMember({ name: 'Tara', service_ids: [scene.facial.id] });
  const stored = (id) => api.db('staff').where({ id });
  await stored(scene.member.id).update({ service_ids: `[${scene.facial.id}]` });
  expect(await ok(scene.owner.get(`/api/salons/${scene.id}/stranded-appointments`))).toHaveLength(1);

  await api.db.raw('alter table users drop column wants_review_invitations');
  await applyMigrations(api.db, [['009-once-more', migration]]);
  await scene.expectUnaffected();
  expect(await stored(tara.id).pluck('service_ids')).toEqual([`[${scene.facial.id}]`]);
});

test('a deleted service cannot be given to a member who did not do it', async () => {
  const scene = await openScene();
  const tara = await scene.addMember({ name: 'Tara', service_ids: [scene.facial.id] });
  const { status } = await scene.owner.put(`/api/staff/${tara.id}`, { service_ids: [scene.haircut.id] });
  expect(status).toBe(400);
});
