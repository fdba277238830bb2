// The part of `till-model.ts` for commission. It keeps exact fractions of a paisa, where the server rounds each entry.
import { monthAt, monthPlus } from '@nikhaar/contract';
import { ok } from './caller';

/** `model.earned` has each member's paise by month, and `model.paidMonths` the statements as they were locked. */
export async function addPaySteps(api, model, { attempt, move }) {
  const { till } = model;
  const team = [till.member, await till.addMember({ name: 'Ishita', service_ids: [] })];
  const rates = [];
  Object.assign(model, { team, earned: new Map(), paidMonths: new Map() });
  const keyOf = (who, month) => `staff/${team[who].id}/statement?month=${month}`;

  async function setRates(who, commission) {
    await ok(till.owner.put(`/api/staff/${team[who].id}`, { commission }));
    rates[who] = commission;
  }
  await setRates(0, { services: 10, products: 5 });
  await setRates(1, { services: 17.5, products: 0 });

  /**
   * Freezes today's rates for a line, of which `shared` per cent is the second member's. Call the result with the
   * rupees that the line is sold for, and later with minus those that are taken back.
   */
  model.earnerOn = (kind, shared = 0) => {
    const gst = kind === 'services' ? 5 : 18;
    const cuts = [100 - shared, shared].map((share, who) => (share * rates[who][kind]) / (100 + gst));
    return (rupees) => {
      for (const [who, cut] of cuts.entries()) {
        const month = monthAt(api.now);
        const key = keyOf(who, model.paidMonths.has(keyOf(who, month)) ? monthPlus(month, 1) : month);
        model.earned.set(key, (model.earned.get(key) ?? 0) + rupees * cut);
      }
    };
  };

  Object.assign(model.steps, {
    changeRates: ({ roll, percents: [services, products] }) =>
      setRates(roll % 2, { services: services / 4, products: products / 10 }),

    async payMonth({ roll }) {
      const [who, month] = [roll % 2, monthAt(api.now)];
      const key = keyOf(who, month);
      const call = till.post(`staff/${team[who].id}/paid-months`, { month, method: 'upi' });
      const pay = await attempt(!model.paidMonths.has(key), call);
      if (!pay) return;
      move('upi', -pay.to_pay);
      model.paidMonths.set(key, await till.read(key));
    },
  });
}
