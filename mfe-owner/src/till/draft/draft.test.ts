import { expect, it } from 'vitest';
import { settle } from '../pay/split';
import { EMPTY_DRAFT, reduceDraft, startDraft } from './draft';
import { giftCardLine, productLine, serviceLine } from './new-lines';
import { allBy, orderOf, takenBy } from './order';
import { faultOf, sumDraft, taxRows } from './sums';

const haircut = { id: 1, name: 'Haircut', audience: 'everyone', price: 500, price_from: false, gst_rate: 5 };
const serum = { id: 1, name: 'Serum', price: 590, gst_rate: 18 };
const members = [
  { id: 7, name: 'Meher', service_ids: null },
  { id: 8, name: 'Rohan', service_ids: [1] },
];
const till = { services: [haircut], products: [serum], members };
const NOTHING = { advance: 0, credit: 0, oldDue: 0 };

const visit = (id) => ({
  id,
  client_id: id * 10,
  items: [
    { service_id: 1, name: 'Haircut', price: 500, price_from: false, staff_id: 8, staff_name: 'Rohan' },
  ],
});
const after = (draft, ...actions) => actions.reduce(reduceDraft, draft);
const add = (line) => ({ type: 'add', line });
const set = (change) => ({ type: 'set', change });
const booked = startDraft([visit(1)], null);

it('counts a product again, but gives a second service its own line and the member on the bill', () => {
  const [bottle, cut] = [productLine(booked, serum), serviceLine(till, booked, haircut)];
  expect(after(booked, add(bottle), add(cut), add(bottle)).lines).toMatchObject([
    { key: 1, kind: 'service' },
    { key: 2, kind: 'product', quantity: 2 },
    { key: 3, kind: 'service', quantity: 1, member: { id: 8 }, visitId: 1 },
  ]);
});

it('guesses no member where several could have done a service', () => {
  expect(serviceLine(till, EMPTY_DRAFT, haircut).member).toBeNull();
  expect(serviceLine(till, EMPTY_DRAFT, { ...haircut, id: 2 }).member).toEqual({ id: 7, name: 'Meher' });
});

it("keeps a visit's last service, and takes a visit off with its lines", () => {
  const family = after(booked, { type: 'addVisit', visit: visit(2) }, { type: 'addVisit', visit: visit(2) });
  expect(family).toMatchObject({ clientId: 10, visitIds: [1, 2] });
  expect(after(family, { type: 'remove', key: 2 }).lines).toHaveLength(2);
  expect(
    after(family, add(serviceLine(till, family, haircut)), { type: 'remove', key: 1 }).lines,
  ).toMatchObject([{ key: 2 }, { key: 3 }]);
  expect(after(family, { type: 'removeVisit', id: 1 })).toMatchObject({
    visitIds: [2],
    lines: [{ visitId: 2 }],
  });
});

it("does not carry one client's due or business over to another", () => {
  const draft = after(booked, set({ collectsDue: true, buyer: { name: 'A Firm' } }));
  expect(after(draft, { type: 'client', id: 10 })).toBe(draft);
  expect(after(draft, { type: 'client', id: 11 })).toMatchObject({ collectsDue: false, buyer: null });
});

it('previews the tax of ₹109 off a haircut and a serum', () => {
  const draft = after(booked, add(productLine(booked, serum)), set({ off: { discount: 109 } }));
  expect(taxRows(till, draft.lines, sumDraft(draft, NOTHING))).toEqual([
    { rate: 5, amount: 450, half: 1071 },
    { rate: 18, amount: 531, half: 4050 },
  ]);
});

it('collects the bill less its advance, with the old due, and the tip by its own method', () => {
  const draft = after(booked, set({ collectsDue: true, tip: { amount: 50, member: null, method: 'cash' } }));
  const sums = sumDraft(draft, { advance: 100, credit: 0, oldDue: 300 });
  const byUpi = allBy('upi', sums);
  expect([sums.toCollect, takenBy('upi', draft, byUpi), takenBy('cash', draft, byUpi)]).toEqual([
    750, 700, 50,
  ]);
  expect(orderOf(draft, sums, byUpi)).toMatchObject({
    payments: [{ method: 'upi', amount: 700 }],
    dues_paid: 300,
    tips: [{ method: 'cash', amount: 50 }],
  });
});

it('names a discount or an advance that is more than the bill', () => {
  expect(faultOf(sumDraft(booked, { ...NOTHING, advance: 500 }))).toBeUndefined();
  expect(faultOf(sumDraft(booked, { ...NOTHING, advance: 520 }))).toContain('advance is ₹20 more');
  expect(faultOf(sumDraft(after(booked, set({ off: { discount: 501 } })), NOTHING))).toContain(
    'discount is ₹1 more',
  );
});

it('leaves the rest of a split due, but never the price of a gift card', () => {
  const sums = sumDraft(after(booked, add(giftCardLine(1000))), NOTHING);
  const split = (upi) =>
    settle({ rest: 'due', amounts: { cash: 0, card: 0, upi, due: 0 }, cards: [], credit: 100 }, sums);
  expect(split(1000)).toMatchObject({ due: 400, method: 'upi', fault: undefined });
  expect(split(999).fault).toContain('at least ₹1,000');
  expect(split(1401).fault).toBe('That is ₹1 more than the bill.');
});
