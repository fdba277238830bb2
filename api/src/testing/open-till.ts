import { randomUUID } from 'node:crypto';
import { dayOf, gstinCheckCharacter } from '@nikhaar/contract';
import { ok } from './caller';
import { grantPremium } from './gift-cards';
import { openDesk } from './open-desk';

/** A valid GSTIN in Maharashtra, different for each number. */
export function gstinFor(number) {
  const start = `27AAPFU${String(number).padStart(4, '0')}F1Z`;
  return start + gstinCheckCharacter(start);
}

export const paid = (method, amount) => ({ payments: [{ method, amount }] });

/** What a desk does with money at a salon of `openDesk`. Each write has a new key unless it is given one. */
export function tillAt(api, salon, caller = salon.owner) {
  const { id } = salon;
  const post = (path, body, key = randomUUID()) =>
    caller.post(`/api/${path}`, body, { 'Idempotency-Key': key });
  const read = (path) => ok(caller.get(`/api/${path}`));
  return {
    post,
    read,
    sell: (order, key) => post(`salons/${id}/sales`, order, key),
    refund: (sale, method, ...lines) =>
      post(`sales/${sale.id}/refunds`, {
        method,
        lines: lines.map((line, at) => ({ id: sale.lines[at].id, ...line })),
      }),
    advance: (visit, amount, method = 'cash') =>
      post(`appointments/${visit.id}/payments`, { kind: 'advance', method, amount }),
    enter: (kind, amount, fields = {}) => post(`salons/${id}/day-book/entries`, { kind, amount, ...fields }),
    close: (counted_cash, fields = {}) =>
      post(`salons/${id}/day-closes`, { date: dayOf(api.now), counted_cash, ...fields }),
    dayBook: (date = dayOf(api.now)) => read(`salons/${id}/day-book?date=${date}`),
    report: (from = dayOf(api.now), to = from) => read(`reports?salon_id=${id}&from=${from}&to=${to}`),
  };
}

/** A Premium salon under the regular scheme, with a ₹500 haircut at 5%, ten ₹590 serums at 18%, and a client. */
export async function openTill(api, tax = {}) {
  const salon = await openDesk(api);
  const { id, owner } = salon;
  await grantPremium(api, salon, 1000);
  const settings = {
    scheme: 'regular',
    gstin: gstinFor(id),
    legal_name: 'Gulmohar Salons LLP',
    prefix: 'GH',
    ...tax,
  };
  await ok(owner.put(`/api/salons/${id}/tax`, settings));
  const serum = { name: 'Serum', price: 590, gst_rate: 18, hsn: '3305', stock: 10 };
  return {
    ...salon,
    ...tillAt(api, salon),
    serum: await ok(owner.post(`/api/salons/${id}/products`, serum)),
    client: await ok(owner.post(`/api/salons/${id}/clients`, { name: 'Zoya Khan', phone: '98765 01234' })),
    /** A line for the haircut. */
    cut: (fields = {}) => ({ service_id: salon.haircut.id, staff_id: salon.member.id, ...fields }),
    async deskLogin() {
      const desk = await api.signIn('salon_owner');
      const { token } = await ok(owner.post(`/api/salons/${id}/desk-invitations`, {}));
      await ok(desk.post(`/api/desk-links/${token}`));
      return { desk, ...tillAt(api, salon, desk) };
    },
  };
}
