import { monthAt } from '@nikhaar/contract';
import { ok } from './caller';
import { openTill, paid } from './open-till';

/** The salon of `openTill`, whose member has the given commission. */
export async function openPayroll(api, commission, salary = null) {
  const till = await openTill(api);
  const setTerms = (terms) => ok(till.owner.put(`/api/staff/${till.member.id}`, terms));
  await setTerms({ commission, salary });
  return {
    ...till,
    setTerms,
    sellCut: (price, line = {}, order = {}) =>
      ok(till.sell({ lines: [till.cut({ price, ...line })], ...paid('cash', price), ...order })),
    give: (kind, amount) => ok(till.enter(kind, amount, { staff_id: till.member.id })),
    statement: (month = monthAt(api.now), member = till.member) =>
      till.read(`staff/${member.id}/statement?month=${month}`),
    markPaid: (month, fields = {}, key = undefined) =>
      till.post(`staff/${till.member.id}/paid-months`, { month, ...fields }, key),
  };
}
