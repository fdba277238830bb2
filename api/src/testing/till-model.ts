// A salon's money as somebody would keep it on paper. Each step does one thing through the API and the same here,
// and expects the API to refuse exactly what the paper does not allow. It shares no arithmetic with the server.
import { addDays, dayOf } from '@nikhaar/contract';
import { expect } from 'vitest';
import { ok } from './caller';
import { sellCard } from './gift-cards';
import { openTill } from './open-till';
import { addPackageSteps } from './packages-model';
import { addPaySteps } from './pay-model';
import { at } from './test-api';

export const sum = (list, of = (each) => each) => list.reduce((all, each) => all + of(each), 0);
const part = (whole, percent) => Math.floor((whole * percent) / 100);
const pick = (list, roll) => list[roll % list.length];
const BUSINESS = { name: 'Mehta Films', gstin: '29AAGCB7383J1Z4', address: '4 MG Road, Bengaluru' };
const MONEY = ['cash', 'card', 'upi'];

export async function openModel(api) {
  const till = await openTill(api);
  const card = await sellCard(till, 3000, { method: 'upi', months: 36 });
  const model = { till, card, sales: [], books: new Map(), closed: new Map(), onCard: 3000, stock: 10 };
  const today = () => dayOf(api.now);
  const standing = () => model.sales.filter((sale) => !sale.isVoid);

  function move(method, amount) {
    if (!MONEY.includes(method)) {
      model.onCard -= amount;
      return;
    }
    const day = model.closed.has(today()) ? addDays(today(), 1) : today();
    const book = model.books.get(day) ?? { cash: 0, card: 0, upi: 0 };
    model.books.set(day, { ...book, [method]: book[method] + amount });
  }
  move('upi', 3000);

  function take(sale, method, amount) {
    sale.moved.push({ method, amount });
    move(method, amount);
  }
  const heldIn = (sale, ...methods) =>
    sum(
      sale.moved.filter(({ method, isTip }) => methods.includes(method) && !isTip),
      ({ amount }) => amount,
    );

  /** The answer's body if the paper allows the step. */
  async function attempt(isAllowed, call) {
    const { status, body } = await call;
    expect(status < 300 ? 'done' : 'refused', JSON.stringify(body)).toBe(isAllowed ? 'done' : 'refused');
    expect(status).toBeLessThan(500);
    return isAllowed && body;
  }

  model.steps = {
    async sell({ price, serums, percents: [off, owed, byCard], roll, method }) {
      const visit =
        roll % 3 === 0 &&
        (await ok(
          till.walkIn('10:00', { client_id: till.client.id, date: at(today(), '10:00'), override: true }),
        ));
      const advance = visit && roll % 2 === 0 ? 100 : 0;
      if (advance) move('cash', await ok(till.advance(visit, advance)).then(() => advance));
      const gross = [price, ...(serums ? [590 * serums] : [])];
      const discount = part(sum(gross), off / 2);
      const total = sum(gross) - discount;
      const due = roll % 4 === 1 ? part(total - advance, owed) : 0;
      const carded = roll % 5 === 2 ? part(total - advance - due, byCard) : 0;
      const slip = roll % 11 === 0 ? 1 : 0;
      const payments = [
        { method: 'gift_card', amount: carded, code: card.code },
        { method, amount: total - advance - due - carded + slip },
      ].filter(({ amount }) => amount > 0);
      const tips = roll % 7 === 3 ? [{ method: 'cash', amount: 50 }] : [];
      const shared = roll % 2 === 1 ? 1 + (owed % 99) : 0;
      const lines = [
        till.cut({ price, ...(shared && { second_staff_id: model.team[1].id, second_share: shared }) }),
        ...(serums ? [{ product_id: till.serum.id, quantity: serums, staff_id: till.member.id }] : []),
      ];
      const order = {
        client_id: till.client.id,
        appointment_ids: visit ? [visit.id] : [],
        lines,
        discount,
        due,
        payments,
        tips,
        buyer: price % 3 === 0 ? BUSINESS : undefined,
      };
      const issued = await attempt(!slip && carded <= model.onCard, till.sell(order));
      if (!issued) return;

      expect(issued.total).toBe(total);
      for (const [index, line] of issued.lines.entries()) {
        expect(Math.abs(line.total - (gross[index] * total) / sum(gross))).toBeLessThan(1);
      }
      const sale = { id: issued.id, day: today(), total, due, advance, moved: [], refunds: 0 };
      sale.lines = issued.lines.map(({ id, total: left, quantity, product_id }) => ({
        id,
        left,
        out: product_id ? quantity : 0,
        earn: product_id ? model.earnerOn('products') : model.earnerOn('services', shared),
      }));
      for (const { earn, left } of sale.lines) earn(left);
      for (const payment of payments) take(sale, payment.method, payment.amount);
      for (const tip of tips) {
        sale.moved.push({ ...tip, isTip: true });
        move(tip.method, tip.amount);
      }
      model.stock -= serums;
      model.sales.push(sale);
    },

    async payDue({ roll, method, percents: [share] }) {
      const sale = pick(
        standing().filter(({ due }) => due > 0),
        roll,
      );
      if (!sale) return;
      const amount = 1 + part(sale.due, share * 1.2);
      if (!(await attempt(amount <= sale.due, till.post(`sales/${sale.id}/payments`, { method, amount }))))
        return;
      sale.due -= amount;
      take(sale, method, amount);
    },

    async refund({ roll, method, percents: [share], serums }) {
      const sale = pick(model.sales, roll);
      if (!sale) return;
      const line = pick(sale.lines, serums);
      const [amount, quantity] = [1 + part(line.left, share * 1.2), line.out > 0 ? 1 : 0];
      const asked = { method, lines: [{ id: line.id, amount, quantity }] };
      if (!(await attempt(!sale.isVoid && amount <= line.left, till.post(`sales/${sale.id}/refunds`, asked))))
        return;

      const cancelled = Math.min(amount, sale.due);
      const money = Math.min(amount - cancelled, sale.advance + heldIn(sale, ...MONEY));
      take(sale, method, -money);
      take(sale, 'gift_card', -(amount - cancelled - money));
      Object.assign(sale, { due: sale.due - cancelled, refunds: sale.refunds + 1 });
      Object.assign(line, { left: line.left - amount, out: line.out - quantity });
      line.earn(-amount);
      model.stock += quantity;
    },

    async undo({ roll }) {
      const sale = pick(standing().slice(-3), roll);
      if (
        !sale ||
        !(await attempt(sale.day === today() && sale.refunds === 0, till.post(`sales/${sale.id}/undo`)))
      )
        return;
      for (const { method, amount } of sale.moved) move(method, -amount);
      for (const { earn, left } of sale.lines) earn(-left);
      model.stock += sum(sale.lines, ({ out }) => out);
      Object.assign(sale, { isVoid: true, due: 0 });
    },

    async spend({ price, method }) {
      await ok(till.enter('expense', price, { method }));
      move(method, -price);
    },

    async close({ price, roll }) {
      const [last, lastClose] = [...model.closed].at(-1) ?? [];
      const since = [...model.books].filter(([day]) =>
        last ? day > last && day <= today() : day === today(),
      );
      const expected = (lastClose?.close.left_cash ?? 0) + sum(since, ([, book]) => book.cash);
      const counted = Math.max(0, expected - (roll % 2) * 50);
      const closing = {
        expected_cash: expected,
        left_cash: Math.min(price, counted),
        reason: 'Wrong change',
      };
      if (await attempt(last !== today(), till.close(counted, closing)))
        model.closed.set(today(), await till.dayBook());
    },

    async sleep({ roll }) {
      api.setTime(addDays(today(), 1 + (roll % 2)), pick(['00:00', '12:00', '23:59'], roll));
    },
  };
  await addPaySteps(api, model, { attempt, move });
  await addPackageSteps(api, model, { attempt, move });
  return model;
}
