import { ok } from './caller';
import { paid } from './open-till';

const TERMS = {
  sittings: { name: 'Six haircuts', price: 2400, sittings: 6 },
  wallet: { name: 'Gold wallet', price: 10_000, value: 12_000 },
  membership: { name: 'Club', price: 1000, percent_off: 15 },
};

/** Puts a package on sale for 12 months: six haircuts for ₹2,400, ₹12,000 for ₹10,000, or 15% off for ₹1,000. */
export function addPackage({ id, owner, haircut }, kind, fields = {}) {
  const terms = { kind, valid_months: 12, service_id: haircut.id, ...TERMS[kind], ...fields };
  return ok(owner.post(`/api/salons/${id}/packages`, terms));
}

/** Sells such a package to the client of `openTill`, in cash. Answers with what they then hold, and its `sale`. */
export async function sellPackage(till, kind, fields = {}) {
  const { id, price } = await addPackage(till, kind, fields);
  const sale = await ok(
    till.sell({ client_id: till.client.id, lines: [{ package_id: id }], ...paid('cash', price) }),
  );
  return { ...sale.packages[0], sale };
}
