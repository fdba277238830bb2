import { expect, test } from 'vitest';
import { emit } from '../../reactions';
import { ok } from '../../testing/caller';
import { emptyOutboxBeforeEach, useMail } from '../../testing/mail';
import { openDesk } from '../../testing/open-desk';
import { at, THURSDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';
import { ringAlarms } from './ring-alarms';

const api = useTestApi();
const mail = useMail(api);
emptyOutboxBeforeEach(api);

const ONE_CLICK = { 'List-Unsubscribe': 'One-Click' };
const headerOf = ({ headerLines }, name) =>
  headerLines.find(({ key }) => key === name)?.line.replace(/^[^:]+:\s*/, '');

/** A customer who has had one invitation, and has another visit on Thursday. */
async function openScene() {
  const salon = await openDesk(api, { auto_confirm: true });
  const customer = await api.signIn('customer');
  const first = await ok(salon.book(customer, '11:00'));
  const second = await ok(salon.book(customer, '11:00', { date: at(THURSDAY, '11:00') }));
  const ownMail = () => mail.deliverTo(customer.user.email);

  async function complete(visit, day) {
    api.setTime(day, '12:00');
    await salon.mark(visit, 'completed');
    await mail.deliver();
    api.setTime(day, '14:00');
  }
  await complete(first, WEDNESDAY);
  const [invitation] = await ownMail();
  return {
    customer,
    invitation,
    ownMail,
    address: /^<(.+)>$/.exec(headerOf(invitation, 'list-unsubscribe'))[1],
    completeSecond: () => complete(second, THURSDAY),
    wantsThem: async () => (await ok(customer.get('/api/user/account'))).wants_review_invitations,
  };
}

function multipart() {
  const form = new FormData();
  form.set('List-Unsubscribe', 'One-Click');
  return form;
}

test.each([
  ['a form', () => new URLSearchParams(ONE_CLICK)],
  ['a multipart form', multipart],
])("a mail program's one click, as %s, stops invitations and nothing else", async (_, body) => {
  const scene = await openScene();
  expect(headerOf(scene.invitation, 'list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
  for (const _ of [1, 2]) {
    const { status } = await fetch(scene.address, { method: 'POST', body: body(), redirect: 'manual' });
    expect(status).toBe(200);
  }

  api.setTime(THURSDAY, '09:00');
  const [reminder] = await scene.ownMail();
  expect(reminder.subject).toContain('Appointment reminder');
  expect(headerOf(reminder, 'list-unsubscribe')).toBeUndefined();
  await scene.completeSecond();
  expect(await scene.ownMail()).toEqual([]);
});

test('opening the address changes nothing, and leads to the page that the e-mail links to', async () => {
  const { address, invitation, wantsThem } = await openScene();
  const { headers } = await fetch(address, { redirect: 'manual' });
  const page = api.url + headers.get('Location');
  expect(page).toMatch(/\/auth\/unsubscribe\?token=\w{64}$/);
  for (const part of [invitation.text, invitation.html]) expect(part).toContain(page);
  expect(await wantsThem()).toBe(true);
});

test('the link outlasts a new password, and withdraws an invitation that is waiting', async () => {
  const scene = await openScene();
  await ok(scene.customer.put('/api/user/password', { password: 'jasmine-thursday' }));
  await scene.completeSecond();
  await ringAlarms(mail.services(), emit);
  expect((await fetch(scene.address, { method: 'POST' })).status).toBe(200);
  expect(await scene.ownMail()).toEqual([]);
});

test('the account page turns invitations on again', async () => {
  const scene = await openScene();
  await fetch(scene.address, { method: 'POST' });
  expect(await scene.wantsThem()).toBe(false);
  await ok(scene.customer.put('/api/user/channels', { wants_review_invitations: true }));
  await scene.completeSecond();
  expect(await scene.ownMail()).toMatchObject([{ subject: 'How was Gulmohar Hair Studio?' }]);
});

test('its token resets no password, and a wrong one unsubscribes nobody', async () => {
  const { address, wantsThem } = await openScene();
  const token = new URL(address).searchParams.get('token');
  const reset = await api.visitor().put('/api/password-reset', { token, password: 'jasmine-thursday' });
  const wrong = await api.visitor().post(`/api/unsubscribe?token=${token.slice(1)}`);
  expect([reset.body.code, wrong.body.code]).toEqual(['dead_link', 'dead_link']);
  expect(await wantsThem()).toBe(true);
});
