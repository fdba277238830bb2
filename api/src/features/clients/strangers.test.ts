import { describe, expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { grantPremium } from '../../testing/gift-cards';
import { openDesk } from '../../testing/open-desk';
import { useTestApi } from '../../testing/test-api';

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
});
