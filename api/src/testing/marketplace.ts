import { addDays } from '@nikhaar/contract';
import { issueToken } from '../features/identity/links/mailed-links';
import { SalonRow } from '../features/salon/salon-row';
import { readConfig } from '../platform/config/config';
import { ok } from './caller';
import { askDeposits } from './deposits';
import { grantPremium, sellCard } from './gift-cards';
import { openDesk } from './open-desk';
import { openSalon, SALON_DETAILS } from './open-salon';
import { paid, tillAt } from './open-till';
import { addPackage } from './packages';
import { quickHashOf } from './second-factor';
import { pushSettingsFor } from './servers/push';
import { settledVisit } from './settled-visits';
import { inviteStylist, stylistFor } from './stylists';
import { at, MONDAY, THURSDAY } from './test-api';

export const CREDENTIALS = { username: 'returning', password: 'marigold-tuesday' };

/** Text that is planted in the marketplace's private fields, to be looked for in answers. */
export const PRIVATE = {
  email: 'private-address@example.com',
  phone: '9811122233',
  username: 'private-username',
  visitNote: 'A private note on a visit',
  clientNote: 'A private note on a client',
  blockNote: 'A private note on blocked time',
  leaveNote: 'A private note on leave',
  reportReason: 'A private reason for a report',
  salary: '8765431',
  commission: '37.91',
  totpKey: 'PRIVATEKEYOFANAUTHENTICATORAPP23',
  unlistedName: 'A Salon Not Yet Listed',
};

async function mailedResetToken(api, email) {
  await ok(api.visitor().post('/api/password-reset', { email }));
  const { payload } = await api.db('outbox').where({ recipient: email, kind: 'password_reset' }).first();
  return /token=(\w+)/.exec(payload)[1];
}

/** A closed day, and today a sale with a due, an expense, and a no-show who paid an advance. */
async function tillRecords(api, salon) {
  const till = tillAt(api, salon);
  const client = await ok(salon.owner.post(`/api/salons/${salon.id}/clients`, { name: 'Zubin Owes' }));
  const order = {
    client_id: client.id,
    lines: [{ service_id: salon.haircut.id }],
    ...paid('cash', 300),
    due: 200,
  };
  const sale = await ok(till.sell(order));
  const missed = await ok(salon.walkIn('08:00', { name: 'Zeenat Away', date: at(MONDAY, '08:00') }));
  await ok(till.advance(missed, 100));
  await salon.mark(missed, 'no_show');
  const { rates } = await ok(
    salon.owner.put(`/api/salons/${salon.id}/tax/rates`, { gst_rate: 18, date: THURSDAY }),
  );
  const sittings = await addPackage(salon, 'sittings');
  const bought = await ok(
    till.sell({ client_id: client.id, lines: [{ package_id: sittings.id }], ...paid('upi', 2400) }),
  );
  return {
    package: sittings,
    heldPackage: bought.packages[0],
    packagesLink: await ok(till.post(`clients/${client.id}/packages-link`, {})),
    sale,
    debtor: client,
    missed,
    rate: rates[0],
    billLink: await ok(
      till.post(`sales/${(await ok(till.sell({ ...order, due: 0, ...paid('upi', 500) }))).id}/link`),
    ),
    expense: await ok(till.enter('expense', 50)),
    dayClose: await ok(till.close(0, { date: addDays(MONDAY, -1) })),
  };
}

/** A deposit that is awaited and claimed, a second payment to send back, and a no-show's that Razorpay took. */
async function depositRecords(api, salon, customer) {
  const facial = await salon.addService({ name: 'Facial', price: 500, duration: 15 });
  await askDeposits(api, salon, 'upi razorpay', {
    services: [{ service_id: facial.id, amount: 200, unit: 'rupees' }],
  });
  const reserve = (time, who) => salon.reserve(time, { service_id: facial.id, date: at(MONDAY, time) }, who);
  const [awaited, forfeit] = [await reserve('18:00', customer), await reserve('18:30')];
  await ok(forfeit.checkout());
  salon.merchant.pay();
  await salon.hear();
  await ok(forfeit.claim());
  await ok(salon.answer({ received: true }));
  await ok(forfeit.claim('512345678901'));
  await api.db('appointments').where('id', forfeit.visit.id).update({ status: 'no_show' });
  const { claims, refunds } = await salon.tasks();
  return {
    depositToken: awaited.token,
    depositVisit: awaited.visit,
    forfeitVisit: forfeit.visit,
    depositClaim: claims[0],
    depositRefund: refunds[0],
  };
}

/** On a Saturday, out of the way of the other records. */
async function planningRecords(salon, customer) {
  const { id, owner, haircut, member } = salon;
  const [date, service_ids] = ['2030-01-12', [haircut.id]];
  const wish = (from, to) => ({ service_ids, date, from, to, staff_id: member.id });
  const guests = [{ name: 'Aunt Shirin', service_ids }];
  const repeating = await ok(salon.walkIn('10:00', { date: at(date, '10:00'), staff_id: member.id }));
  await ok(owner.post(`/api/appointments/${repeating.id}/repeats`, { every_weeks: 1, count: 2 }));
  return {
    repeating,
    room: await ok(owner.post(`/api/salons/${id}/rooms`, { name: 'Facial room', count: 1, service_ids: [] })),
    queued: await ok(owner.post(`/api/salons/${id}/queue`, { name: 'Queued Client', service_ids })),
    waiting: await ok(customer.post(`/api/salons/${id}/waitlist`, wish('10:00', '10:30'))),
    offered: await ok(
      owner.post(`/api/salons/${id}/waitlist/clients`, { ...wish('11:00', '11:30'), name: 'Waiting Client' }),
    ),
    party: await ok(customer.post(`/api/salons/${id}/parties`, { ready_by: at(date, '16:00'), guests })),
  };
}

/** One salon with one of every kind of record, and the kinds of people who might ask for them. */
export async function openMarketplace(api) {
  api.config.push = readConfig(pushSettingsFor('https://push.invalid')).push;
  const salon = await openDesk(api);
  const { id, owner, admin, member } = salon;
  const { email, phone, username } = PRIVATE;
  const referrer = await api.signIn('customer');
  const customer = await api.signIn('customer', { name: 'Zoya Khan', email, username, phone: `+91${phone}` });
  const otherCustomer = await api.signIn('customer');
  await ok(
    api
      .visitor()
      .post('/api/register', { ...CREDENTIALS, name: 'Returning User', email: 'returning@example.com' }),
  );

  const invite = () => ok(owner.post(`/api/salons/${id}/desk-invitations`, {}));
  const desk = await api.signIn('salon_owner');
  await ok(desk.post(`/api/desk-links/${(await invite()).token}`));
  const [deskLogin] = await ok(owner.get(`/api/salons/${id}/desk-logins`));

  const { code: referralCode } = await ok(referrer.get('/api/user/referrals'));
  await ok(customer.put('/api/user/referrer', { code: referralCode }));
  // The first read makes a customer's code, which would count as a change to the database.
  for (const each of [customer, otherCustomer]) await ok(each.get('/api/user/referrals'));
  await grantPremium(api, salon);

  const visit = await ok(salon.book(customer, '10:00', { note: PRIVATE.visitNote }));
  const completed = await settledVisit(salon, customer, '14:00', 'completed');
  await settledVisit(salon, customer, '15:00', 'completed');
  await settledVisit(salon, customer, '16:00', 'cancelled');
  const review = await ok(
    customer.post(`/api/salons/${id}/reviews`, { rating: 2, comment: 'It took a long time.' }),
  );
  await ok(owner.put(`/api/reviews/${review.id}/report`, { reason: PRIVATE.reportReason }));
  await ok(customer.put(`/api/favorites/${id}`));

  const [client] = await ok(owner.get(`/api/salons/${id}/clients`));
  await ok(owner.put(`/api/clients/${client.id}`, { notes: PRIVATE.clientNote }));
  await SalonRow.query(api.db)
    .findById(id)
    .patch({ images: ['/images/salon-1.svg'] });
  await api.db('staff').where('id', member.id).update({ photo: '/images/member-woman-1.svg' });
  const leave = { first_day: THURSDAY, last_day: THURSDAY, note: PRIVATE.leaveNote };
  const stylist = await stylistFor(api, salon);
  await ok(stylist.get('/api/user/referrals'));
  const junior = await salon.addMember({ name: 'Kabir', service_ids: [] });
  const stylistOnSalonAccount = await stylistFor(api, salon, junior, 'salon_owner');
  const neighbour = await openSalon(api, { name: 'The Salon Next Door' });
  const otherOwner = neighbour.owner;
  await api
    .db('users')
    .update({ email_verified_at: api.now, password_hash: await quickHashOf(CREDENTIALS.password) });
  await api
    .db('users')
    .whereNot('username', CREDENTIALS.username)
    .update({ totp_key: PRIVATE.totpKey, totp_step: 0, second_factor_at: api.now });
  const failedMail = await api.db('outbox').where({ appointment_id: visit.id, kind: 'requested' }).first();
  await api.db('outbox').where('id', failedMail.id).update({ status: 'failed' });

  return {
    people: {
      visitor: api.visitor(),
      customer,
      otherCustomer,
      owner,
      desk,
      stylist,
      stylistOnSalonAccount,
      otherOwner,
      admin,
    },
    salon,
    unlisted: await ok(owner.post('/api/salons', { ...SALON_DETAILS, name: PRIVATE.unlistedName })),
    service: salon.haircut,
    product: await ok(owner.post(`/api/salons/${id}/products`, { name: 'Serum', price: 590, gst_rate: 18 })),
    member,
    spareMember: await salon.addMember({
      name: 'Ishita',
      salary: PRIVATE.salary,
      commission: { services: PRIVATE.commission },
    }),
    leave: await ok(owner.post(`/api/staff/${member.id}/leave`, leave)),
    block: await ok(salon.block('19:00', '19:30', { note: PRIVATE.blockNote })),
    invitation: await invite(),
    deskLogin,
    stylistLogin: (await ok(owner.get(`/api/salons/${id}/stylist-logins`)))[0],
    stylistLink: await inviteStylist(neighbour, neighbour.member),
    feed: await ok(owner.post(`/api/salons/${id}/calendar-feeds`, {})),
    unsubscribeToken: await issueToken(api.db, customer.user, 'unsubscribe', {
      now: api.now,
      expires_at: Date.UTC(2100),
    }),
    resetToken: await mailedResetToken(api, 'returning@example.com'),
    invoice: await ok(owner.post(`/api/salons/${id}/invoices`)),
    message: await ok(
      customer.post('/api/contact-messages', {
        name: 'Zoya Khan',
        email,
        topic: 'account',
        message: 'Please call me',
      }),
    ),
    failedMail,
    account: customer.user,
    session: (await ok(customer.get('/api/user/sessions')))[0],
    client,
    clientNote: await ok(owner.post(`/api/clients/${client.id}/notes`, { text: PRIVATE.clientNote })),
    spareClient: await ok(owner.post(`/api/salons/${id}/clients`, { name: 'Spare Client' })),
    referralCode,
    giftCard: await sellCard(salon, 1000),
    ...(await tillRecords(api, salon)),
    ...(await depositRecords(api, salon, customer)),
    ...(await planningRecords(salon, customer)),
    visit,
    completed,
    review,
  };
}
