import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { emptyOutboxBeforeEach, linkOf, useMail } from '../../testing/mail';
import { openDesk } from '../../testing/open-desk';
import { useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const mail = useMail(api);
emptyOutboxBeforeEach(api);

async function openScene() {
  const salon = await openDesk(api, { auto_confirm: true });
  return {
    ...salon,
    /** Makes a decision twice, and gives the one e-mail that it sends. */
    async decide(path, body, reader = salon.owner) {
      await api.db('outbox').delete();
      for (const _ of [1, 2]) await ok(salon.admin.put(`/api/admin/${path}`, body));
      const mails = await mail.deliverTo(reader.user.email);
      expect(mails).toHaveLength(1);
      return mails[0];
    },
  };
}

test('an owner hears of a suspension, with its reason and what it cancelled, and of its end', async () => {
  const { id, walkIn, decide } = await openScene();
  for (const time of ['11:00', '15:00']) await ok(walkIn(time));

  const suspension = await decide(`salons/${id}/suspension`, { suspended: true, reason: 'False prices' });
  expect(suspension.subject).toBe('Gulmohar Hair Studio is suspended');
  expect(suspension.text).toContain('Reason: False prices');
  expect(suspension.text).toContain('Upcoming appointments cancelled: 2');
  const { subject } = await decide(`salons/${id}/suspension`, { suspended: false });
  expect(subject).toBe('Gulmohar Hair Studio is listed again');
});

test('an owner hears that an invoice is paid, and of a trial, with the day on which Premium ends', async () => {
  const { id, owner, decide } = await openScene();
  const invoice = await ok(owner.post(`/api/salons/${id}/invoices`));

  const receipt = await decide(`invoices/${invoice.id}/payment`);
  expect(receipt.subject).toBe(`Invoice ${invoice.number} is paid`);
  expect(receipt.text).toContain('₹1,499');
  expect(receipt.text).toContain('Premium until: 7 Feb 2030');
  expect(linkOf(receipt).href).toBe(`${api.url}/dashboard/billing?salon=${id}`);
  const trial = await decide(`salons/${id}/trial`, { days: 60 });
  expect(trial.subject).toBe('Gulmohar Hair Studio has a free trial of Premium');
  expect(trial.text).toContain('Premium until: 8 Mar 2030');
});

test("an owner hears what became of a review, without the admin's own note", async () => {
  const { id, owner, book, mark, decide } = await openScene();
  const customer = await api.signIn('customer', { name: 'Zoya Khan' });
  const visit = await ok(book(customer, '11:00'));
  api.setTime(WEDNESDAY, '12:00');
  await mark(visit, 'completed');
  const review = await ok(customer.post(`/api/salons/${id}/reviews`, { rating: 1 }));
  await ok(owner.put(`/api/reviews/${review.id}/report`, { reason: 'Not our client' }));

  const mails = [];
  for (const hidden of [false, true, false])
    mails.push(await decide(`reviews/${review.id}/visibility`, { hidden, reason: 'For admins' }));
  expect(mails.map(({ subject }) => subject)).toEqual([
    'Your report of a review was dismissed',
    'A review of Gulmohar Hair Studio was hidden',
    'A review of Gulmohar Hair Studio is shown again',
  ]);
  for (const { text } of mails) expect(text).toContain('Zoya Khan');
  for (const { text } of mails) expect(text).not.toContain('For admins');
});

test('an owner whose account is suspended or reinstated hears so, even with e-mail turned off', async () => {
  const { owner, decide } = await openScene();
  await ok(owner.put('/api/user/channels', { wants_email: false }));
  const path = `users/${owner.user.id}/suspension`;

  const suspension = await decide(path, { suspended: true, reason: 'For admins' });
  expect(suspension.subject).toBe('Your account is suspended');
  expect(suspension.text).toContain('salons are suspended too');
  expect(suspension.text).not.toContain('For admins');
  expect((await decide(path, { suspended: false })).subject).toBe('Your account is reinstated');
});

test('a customer hears of their suspension too', async () => {
  const { decide } = await openScene();
  const customer = await api.signIn('customer');
  const { text } = await decide(`users/${customer.user.id}/suspension`, { suspended: true }, customer);
  expect(text).toContain('You cannot log in');
  expect(text).not.toContain('salons');
});
