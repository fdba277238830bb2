import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { queueEmail } from '../../platform/outbox/queue';
import { ok } from '../../testing/caller';
import { emptyOutboxBeforeEach, linkOf, useMail } from '../../testing/mail';
import { openDesk } from '../../testing/open-desk';
import { SALON_DETAILS } from '../../testing/open-salon';
import { at, MONDAY, THURSDAY, TUESDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const mail = useMail(api);
emptyOutboxBeforeEach(api);

/** A salon and a customer, with the mail of their setting up already delivered. */
async function openScene(details = {}, person = { name: 'Zoya Khan' }) {
  const salon = await openDesk(api, details);
  const customer = await api.signIn('customer', person);
  await mail.deliver();
  const sides = { [salon.owner.user.email]: 'owner', [customer.user.email]: 'customer' };
  const news = (mails) =>
    mails.map(({ to, subject }) => `${sides[to.text] ?? to.text}: ${subject.split(':')[0]}`).sort();
  return {
    ...salon,
    customer,
    request: (fields) => ok(salon.book(customer, '11:00', fields)),
    move: ({ id }, day, time, by = customer) =>
      ok(by.put(`/api/appointments/${id}`, { date: at(day, time) })),
    cancel: ({ id }) => ok(customer.put(`/api/appointments/${id}/status`, { status: 'cancelled' })),
    news: async () => news(await mail.deliver()),
    newsAt: async (day, time) => news(await mail.deliverAt(day, time)),
    ownMail: () => mail.deliverTo(customer.user.email),
  };
}

function eventOf({ attachments }) {
  const component = new ICAL.Component(ICAL.parse(attachments[0].content.toString())).getFirstSubcomponent(
    'vevent',
  );
  const { uid, sequence, startDate, description } = new ICAL.Event(component);
  const start = startDate.toJSDate().toISOString();
  return { uid, sequence, start, description, status: component.getFirstPropertyValue('status') };
}

test('a request tells both sides, and Confirm pressed three times sends one confirmation', async () => {
  const scene = await openScene();
  const visit = await scene.request();
  expect(await scene.news()).toEqual(['customer: Request sent', 'owner: New request']);

  await Promise.all([1, 2, 3].map(() => scene.mark(visit, 'confirmed')));
  const [confirmation, ...others] = await mail.deliver();
  expect(others).toEqual([]);
  expect(await scene.history(visit)).toEqual(['booked', 'confirmed']);
  expect(confirmation.subject).toBe('Appointment confirmed: Gulmohar Hair Studio, Wed, 9 Jan, 11:00 AM');
  for (const part of [confirmation.text, confirmation.html]) {
    expect(part).toContain('move or cancel it online until Wed, 9 Jan, 9:00 AM');
    expect(part).toContain('₹500');
  }
  expect(linkOf(confirmation).href).toBe(`${api.url}/profile/appointments/${visit.id}`);
  expect(eventOf(confirmation)).toMatchObject({ start: at(WEDNESDAY, '11:00'), status: 'CONFIRMED' });
});

test('a refused booking sends nothing', async () => {
  const scene = await openScene();
  await ok(scene.walkIn('11:00'));
  expect((await scene.book(scene.customer, '11:00')).status).toBe(409);
  expect(await scene.news()).toEqual([]);
});

test("a declined request and the salon's cancellation are worded apart", async () => {
  const scene = await openScene();
  const declined = await scene.request();
  await mail.deliver();
  await scene.mark(declined, 'cancelled');
  expect(await scene.news()).toEqual(['customer: Request declined']);

  const visit = await scene.mark(await scene.request(), 'confirmed');
  await mail.deliver();
  await scene.mark(visit, 'cancelled');
  expect(await scene.news()).toEqual(['customer: Appointment cancelled']);
});

test('booked, moved twice and cancelled is one calendar event with a rising sequence', async () => {
  const scene = await openScene({ auto_confirm: true });
  const visit = await scene.request();
  const mails = await scene.ownMail();
  for (const change of [
    () => scene.move(visit, WEDNESDAY, '15:00'),
    () => scene.move(visit, THURSDAY, '10:00', scene.owner),
    () => scene.cancel(visit),
  ]) {
    await change();
    mails.push(...(await scene.ownMail()));
  }

  const events = mails.map(eventOf);
  expect(events.map(({ start, status }) => [start, status])).toEqual([
    [at(WEDNESDAY, '11:00'), 'CONFIRMED'],
    [at(WEDNESDAY, '15:00'), 'CONFIRMED'],
    [at(THURSDAY, '10:00'), 'CONFIRMED'],
    [at(THURSDAY, '10:00'), 'CANCELLED'],
  ]);
  expect(events.map(({ sequence }) => sequence - events[0].sequence)).toEqual([0, 1, 2, 3]);
  const { body: download } = await scene.customer.get(`/api/appointments/${visit.id}/calendar.ics`);
  for (const { uid } of events) expect(download).toContain(`UID:${uid}\r\n`);
});

test('the calendar file names its organiser, and is published and then cancelled as RFC 5546 asks', async () => {
  const scene = await openScene({ auto_confirm: true, name: 'Cut; "Curl": Dye, Too' });
  const visit = await scene.request();
  const [confirmation] = await scene.ownMail();
  await scene.cancel(visit);
  const [cancellation] = await scene.ownMail();

  for (const [{ attachments }, method, attendees] of [
    [confirmation, 'PUBLISH', []],
    [cancellation, 'CANCEL', [`mailto:${scene.customer.user.email}`]],
  ]) {
    const [{ headers, content }] = attachments;
    const calendar = new ICAL.Component(ICAL.parse(content.toString()));
    const event = new ICAL.Event(calendar.getFirstSubcomponent('vevent'));
    expect(headers.get('content-type').params.method).toBe(method);
    expect(calendar.getFirstPropertyValue('method')).toBe(method);
    expect(event.organizer).toBe('mailto:hello@example.com');
    expect(event.component.getFirstProperty('organizer').getParameter('cn')).toBe("Cut; 'Curl': Dye, Too");
    expect(event.attendees.map((each) => each.getFirstValue().toLowerCase())).toEqual(attendees);
  }
});

test('a calendar file that an earlier release queued is still attached', async () => {
  const calendar = 'BEGIN:VCALENDAR\r\nMETHOD:PUBLISH\r\nEND:VCALENDAR\r\n';
  const email = { subject: 'Hello', heading: 'Hello', paragraphs: [], calendar };
  await queueEmail(api.db, { kind: 'confirmed', to: 'zoya@example.com' }, email, api.now);
  const [{ attachments }] = await mail.deliver();
  expect(attachments[0].content.toString()).toBe(calendar);
});

test("the owner hears of a customer's booking, move and cancellation", async () => {
  const scene = await openScene({ auto_confirm: true });
  const visit = await scene.request();
  expect(await scene.news()).toEqual(['customer: Appointment confirmed', 'owner: New booking']);
  await scene.move(visit, THURSDAY, '11:00');
  expect(await scene.news()).toEqual(['customer: Appointment moved', 'owner: Appointment moved']);
  await scene.cancel(visit);
  expect(await scene.news()).toEqual(['customer: Appointment cancelled', 'owner: Appointment cancelled']);
});

test('a visit that is moved by a day has each reminder once, for the new time only', async () => {
  const scene = await openScene({ auto_confirm: true });
  await scene.move(await scene.request(), THURSDAY, '11:00');
  await mail.deliver();

  const reminder = ['Appointment reminder: Gulmohar Hair Studio, Thu, 10 Jan, 11:00 AM'];
  for (const [day, time, subjects] of [
    [TUESDAY, '11:00', []],
    [WEDNESDAY, '10:59', []],
    [WEDNESDAY, '11:00', reminder],
    [THURSDAY, '08:59', []],
    [THURSDAY, '09:00', reminder],
    [THURSDAY, '10:30', []],
  ]) {
    const mails = await mail.deliverAt(day, time);
    expect(
      mails.map(({ subject }) => subject),
      `${day} ${time}`,
    ).toEqual(subjects);
  }
});

test('a cancelled visit has no reminder', async () => {
  const scene = await openScene({ auto_confirm: true });
  await scene.cancel(await scene.request());
  await mail.deliver();
  expect(await scene.newsAt(TUESDAY, '11:00')).toEqual([]);
  expect(await scene.newsAt(WEDNESDAY, '09:00')).toEqual([]);
});

test('after an outage one reminder goes, and none once the visit has begun', async () => {
  const scene = await openScene({ auto_confirm: true });
  await scene.request();
  await scene.request({ date: at(THURSDAY, '11:00') });
  await mail.deliver();
  expect(await scene.newsAt(WEDNESDAY, '10:00')).toEqual(['customer: Appointment reminder']);
  expect(await scene.newsAt(THURSDAY, '11:00')).toEqual([]);
});

test('Devanagari, an emoji, a comma, a quote, a line break and markup arrive as typed', async () => {
  const name = 'अनन्या राव';
  const note = 'Short, please; "like last time" 💇\n<b>दूसरी</b> line';
  const scene = await openScene({ auto_confirm: true, name: '</script><b>x' }, { name });
  await scene.request({ note });

  const mails = await mail.deliver();
  expect(mails).toHaveLength(2);
  for (const { text, html } of mails) {
    expect(text).toContain(name);
    expect(text).toContain(note);
    expect(html).not.toMatch(/<b>|<\/script>/);
    expect(html).toContain('Short, please; &quot;like last time&quot; 💇<br>&lt;b&gt;दूसरी&lt;/b&gt; line');
  }
  expect(mails.map(({ subject }) => subject)).toContain(`New booking: ${name}, Wed, 9 Jan, 11:00 AM`);
  const { description } = eventOf(mails.find(({ attachments }) => attachments.length));
  expect(description).toContain(name);
  expect(description).toContain(note);
  const { body: csv } = await scene.owner.get(`/api/salons/${scene.id}/appointments/export`);
  expect(csv).toContain(name);
  expect(csv).toContain(note.replaceAll('"', '""'));
});

test('an unanswered request is chased after one opening hour and expires after twelve', async () => {
  const scene = await openScene();
  const visit = await scene.request({ date: at(THURSDAY, '11:00') });
  await mail.deliver();

  expect(await scene.newsAt(MONDAY, '10:55')).toEqual([]);
  expect(await scene.newsAt(MONDAY, '11:00')).toEqual(['owner: Request still waiting']);
  await scene.move(visit, THURSDAY, '15:00');
  await mail.deliver();
  // Ten hours on Monday, none on Tuesday, two on Wednesday.
  expect(await scene.newsAt(TUESDAY, '15:00')).toEqual([]);
  expect(await scene.newsAt(WEDNESDAY, '11:55')).toEqual([]);
  expect(await scene.newsAt(WEDNESDAY, '12:00')).toEqual([
    'customer: Request expired',
    'owner: Request expired',
  ]);
  expect(await scene.history(visit)).toEqual(['booked', 'moved', 'cancelled']);
  expect(await scene.times({ date: THURSDAY })).toContain('15:00');
});

test('a request that has begun does not expire, until the desk moves it to a later day', async () => {
  const scene = await openScene();
  const visit = await scene.request();
  await mail.deliverAt(WEDNESDAY, '12:30');
  expect(await scene.history(visit)).toEqual(['booked']);
  await scene.move(visit, THURSDAY, '11:00', scene.owner);
  await mail.deliver();
  expect(await scene.history(visit)).toEqual(['booked', 'moved', 'cancelled']);
});

test('a completed visit invites one review, which the owner hears of', async () => {
  const scene = await openScene({ auto_confirm: true });
  const visit = await scene.request();
  await mail.deliverAt(WEDNESDAY, '12:00');
  await scene.mark(visit, 'completed');
  expect(await scene.newsAt(WEDNESDAY, '13:59')).toEqual([]);
  expect(await scene.newsAt(WEDNESDAY, '14:00')).toEqual(['customer: How was Gulmohar Hair Studio?']);

  await ok(scene.owner.post(`/api/appointments/${visit.id}/undo`));
  await scene.mark(visit, 'completed');
  expect(await scene.newsAt(WEDNESDAY, '17:00')).toEqual([]);

  await ok(scene.customer.post(`/api/salons/${scene.id}/reviews`, { rating: 4 }));
  expect(await scene.news()).toEqual(['owner: New 4-star review of Gulmohar Hair Studio']);
});

test('an owner hears that a salon was turned down, and why, and that it was approved', async () => {
  const { owner, admin, news } = await openScene();
  const { id } = await ok(owner.post('/api/salons', { ...SALON_DETAILS, name: 'Second Studio' }));
  await ok(admin.put(`/api/admin/salons/${id}/approval`, { approved: false, reason: 'No address' }));
  const [{ subject, text }] = await mail.deliver();
  expect(subject).toBe('Second Studio was turned down');
  expect(text).toContain('Reason: No address');
  await ok(admin.put(`/api/admin/salons/${id}/approval`, { approved: true }));
  expect(await news()).toEqual(['owner: Second Studio is approved']);
});

test('turning e-mail off also stops the reminders of a visit that is already booked', async () => {
  const scene = await openScene({ auto_confirm: true });
  await scene.request();
  await mail.deliver();
  await ok(scene.customer.put('/api/user/channels', { wants_email: false }));
  expect(await scene.newsAt(TUESDAY, '11:00')).toEqual([]);
});

test("an account with a client's name and phone gets no news of that client's desk bookings", async () => {
  const scene = await openScene({}, { name: 'Asha Rao', phone: '+919876543210' });
  const asha = { name: 'Asha Rao', phone: '98765 43210' };
  await ok(scene.owner.post(`/api/salons/${scene.id}/clients`, { ...asha, email: 'asha@example.com' }));
  await scene.request();
  await mail.deliver();
  await ok(scene.walkIn('15:00', asha));
  expect(await scene.news()).toEqual(['asha@example.com: Appointment confirmed']);
});
