import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { ok } from '../caller';
import { openMarketplace } from '../marketplace';
import { at, MONDAY, THURSDAY, WEDNESDAY } from '../test-api';

/**
 * A few days of one salon, through the API: every kind of record, and every way in which money moves. It
 * returns the marketplace, and the requests that carried an `Idempotency-Key`.
 */
export async function liveAFewDays(api) {
  const market = await openMarketplace(api);
  const { salon, people, service, member, giftCard } = market;
  const { owner, admin } = people;
  const keyed = [];

  async function once(person, path, body) {
    const key = randomUUID();
    const { status, body: answer } = await people[person].post(path, body, { 'Idempotency-Key': key });
    await ok({ status, body: answer });
    keyed.push({ person, path, body, key, status, id: answer.id });
    return answer;
  }
  const book = (person, day, time, fields = {}) =>
    once(person, '/api/appointments', {
      salon_id: salon.id,
      service_id: service.id,
      date: at(day, time),
      ...fields,
    });
  const walkIn = (time, client) =>
    once('desk', `/api/salons/${salon.id}/appointments`, {
      service_ids: [service.id],
      date: at(MONDAY, time),
      ...client,
    });
  const pay = ({ id }, kind, amount, method = 'cash') =>
    once('desk', `/api/appointments/${id}/payments`, { kind, method, amount });
  const checkOut = ({ id }, order) => once('desk', `/api/appointments/${id}/checkout`, order);
  const undo = ({ id }) => ok(owner.post(`/api/appointments/${id}/undo`));
  const cash = (amount) => [{ method: 'cash', amount }];

  const colour = await salon.addService({
    name: 'हेयर कलर',
    category: 'Hair Coloring',
    price: 1200,
    price_from: true,
    duration: 90,
    cleanup_minutes: 15,
    audience: 'women',
  });
  await ok(owner.put(`/api/salons/${salon.id}/upi`, { upi_id: 'gulmohar@bank' }));
  await ok(owner.put(`/api/salons/${salon.id}/referral-offer`, { reward: 150 }));
  await ok(admin.put(`/api/admin/invoices/${market.invoice.id}/payment`, {}));
  const photo = new FormData();
  const pixels = sharp({ create: { width: 16, height: 16, channels: 3, background: 'teal' } });
  photo.set('image', new Blob([await pixels.png().toBuffer()]), 'front.png');
  await ok(owner.post(`/api/salons/${salon.id}/images`, photo));
  await once('desk', `/api/salons/${salon.id}/gift-cards`, { amount: 2000, method: 'upi', recipient: 'Aai' });
  await ok(people.customer.post('/api/user/gift-cards', { code: giftCard.code }));

  // A referred friend's first visit earns both sides credit, and the second spends some.
  people.friend = await api.signIn('customer', { name: 'Tara Bhatt', phone: '+919822233344' });
  const { code } = await ok(people.otherCustomer.get('/api/user/referrals'));
  await ok(people.friend.put('/api/user/referrer', { code }));
  const first = await book('friend', MONDAY, '10:00', { note: 'Short, "not too short" 💇\nplease' });
  const second = await book('friend', MONDAY, '11:00', { for_name: 'आई' });
  const moved = await book('friend', WEDNESDAY, '12:00');
  await ok(people.friend.put(`/api/appointments/${moved.id}`, { date: at(THURSDAY, '12:00') }));
  await pay(first, 'advance', 200, 'upi');
  await pay(moved, 'advance', 300);
  await pay(moved, 'refund', 100);
  const refunded = await walkIn('12:00', { name: "Maria D'Costa", phone: '98765 43210' });
  const undone = await walkIn('14:00', { name: 'प्रिया शर्मा' });
  const oneTap = await walkIn('15:00', { name: 'Meera Rao', phone: '98765 43210' });
  const missed = await walkIn('16:00', { name: '=1+1' });
  const reopened = await walkIn('17:00', { name: 'Kabir Sen' });

  api.setTime(MONDAY, '19:00');
  await checkOut(first, { payments: [...cash(100), { method: 'card', amount: 200 }], tip: 50 });
  await checkOut(second, { credit: 100, discount: 25, payments: cash(375) });
  await checkOut(refunded, {
    added: [{ service_id: colour.id, staff_id: member.id, price: 1501 }],
    discount: 100,
    gift_card_code: giftCard.code,
    gift_card_amount: 400,
    payments: [{ method: 'upi', amount: 1501 }],
  });
  await pay(refunded, 'tip', 70, 'upi');
  await checkOut(undone, { gift_card_code: giftCard.code, gift_card_amount: 300, payments: cash(200) });
  await undo(undone);
  await checkOut(undone, { discount: 50, payments: cash(450) });
  await checkOut(reopened, { payments: cash(500), tip: 20 });
  await undo(reopened);
  await salon.mark(oneTap, 'completed');
  await salon.mark(missed, 'no_show');

  api.setTime(WEDNESDAY, '09:00');
  await pay(refunded, 'refund', 333);
  await ok(owner.put(`/api/services/${service.id}`, { price: 550 }));
  await ok(owner.delete(`/api/services/${colour.id}`));
  return { market, keyed };
}
