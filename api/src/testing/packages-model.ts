// The steps of `till-model.ts` for packages. They belong to a second client, who holds at most one of each kind.
import { dayOf } from '@nikhaar/contract';
import { expect } from 'vitest';
import { ok } from './caller';
import { addPackage } from './packages';

const TERMS = {
  sittings: { price: 1000, sittings: 3 },
  wallet: { price: 2999, value: 3700 },
  membership: { price: 700, percent_off: 15 },
};
const SIZES = { sittings: 3, wallet: 3700, membership: 1 };
const rounded = (amount, part, whole) => Math.round((amount * part) / whole);

/** Each of its sales has an `undo`, and `takings`. `model.holds` has what is `left` of each kind and was `paid` for that. */
export async function addPackageSteps(api, model, { attempt, move }) {
  const { till } = model;
  const holder = await ok(till.owner.post(`/api/salons/${till.id}/clients`, { name: 'Hema Holder' }));
  const onSale = {};
  for (const [kind, terms] of Object.entries(TERMS)) onSale[kind] = await addPackage(till, kind, terms);
  Object.assign(model, { holder, holds: {}, packageSales: [] });
  const { holds, packageSales } = model;
  const sell = (lines, payments) =>
    till.sell({ client_id: holder.id, lines, payments: payments.filter(({ amount }) => amount > 0) });
  const record = (issued, sale) => {
    const made = { id: issued.id, total: issued.total, due: 0, day: dayOf(api.now), ...sale };
    packageSales.push(made);
    return made;
  };
  const isCurrent = (held) => Object.values(holds).includes(held);

  Object.assign(model.steps, {
    async buyPackage({ roll, method }) {
      const kind = Object.keys(TERMS)[roll % 3];
      if (holds[kind]?.left) return;
      const { id, price } = onSale[kind];
      const issued = await ok(sell([{ package_id: id }], [{ method, amount: price }]));
      const held = { id: issued.packages[0].id, kind, left: SIZES[kind], paid: price };
      move(method, price);
      holds[kind] = held;
      held.sale = record(issued, {
        takings: kind === 'wallet' ? 0 : price,
        method,
        money: price,
        sold: held,
        took: [],
      });
    },

    async usePackages({ price, roll, method, percents: [share] }) {
      const { sittings, wallet, membership } = holds;
      const isCovered = roll % 2 === 0;
      const saved = membership?.left ? rounded(price, 15, 100) : 0;
      const face = roll % 3 === 0 ? 0 : rounded(price - saved, share, 100);
      const money = price - saved - face;
      const lines = [till.cut({ price }), ...(isCovered ? [till.cut({ use_package: true })] : [])];
      const isAllowed = (!isCovered || sittings?.left > 0) && face <= (wallet?.left ?? 0);
      const issued = await attempt(
        isAllowed,
        sell(lines, [
          { method: 'wallet', amount: face },
          { method, amount: money },
        ]),
      );
      if (!issued) return;

      const spent = face && rounded(wallet.paid, face, wallet.left);
      const took = [
        face && { held: wallet, left: face, paid: spent },
        saved && { held: membership, left: 0, paid: saved },
        isCovered && { held: sittings, left: 1, paid: rounded(sittings.paid, 1, sittings.left) },
      ].filter(Boolean);
      for (const { held, left, paid } of took)
        Object.assign(held, { left: held.left - left, paid: held.paid - paid });
      expect(issued.total).toBe(money + spent);
      move(method, money);
      const earn = model.earnerOn('services');
      const earnedOn = money + spent + (isCovered ? took.at(-1).paid : 0);
      earn(earnedOn);
      record(issued, { takings: issued.total, method, money, took, lines: issued.lines, earn, earnedOn });
    },

    /** Undoes a sale, or refunds all of one that used packages. */
    async takeBackPackageSale({ roll, method }) {
      const standing = packageSales.filter(
        ({ isOver, took }) => !isOver && took.every(({ held }) => isCurrent(held)),
      );
      const sale = standing.slice(-3)[roll % Math.min(3, standing.length)];
      if (!sale) return;
      const { sold, lines } = sale;
      const isUndo = sold || roll % 2 === 0;
      const isUnused = !sold || (sold.left === SIZES[sold.kind] && sold.paid === sale.money);
      const call = isUndo
        ? till.post(`sales/${sale.id}/undo`)
        : till.post(`sales/${sale.id}/refunds`, {
            method,
            lines: lines.map(({ id, total }) => ({ id, amount: total })),
          });
      if (!(await attempt(!isUndo || (sale.day === dayOf(api.now) && isUnused), call))) return;

      move(isUndo ? sale.method : method, -sale.money);
      for (const { held, left, paid } of sale.took)
        Object.assign(held, { left: held.left + left, paid: held.paid + paid });
      if (sold) Object.assign(sold, { left: 0, paid: 0 });
      else sale.earn(-sale.earnedOn);
      Object.assign(sale, { isOver: true, takings: 0 });
    },

    async refundPackage({ roll, method, percents: [share] }) {
      const held = Object.values(holds)[roll % Object.keys(holds).length];
      if (!held) return;
      const amount = 1 + rounded(Math.max(0, held.paid), share, 80);
      const call = till.post(`client-packages/${held.id}/refund`, { method, amount });
      if (!(await attempt(held.left > 0 && amount <= held.paid, call))) return;
      move(method, -amount);
      Object.assign(held, { left: 0, paid: 0 });
      Object.assign(held.sale, {
        isOver: true,
        takings: held.kind === 'wallet' ? 0 : held.sale.takings - amount,
      });
    },
  });
}
