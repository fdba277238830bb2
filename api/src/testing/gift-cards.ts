import { DAY_MS } from '@nikhaar/contract';
import { ok } from './caller';

export function grantPremium(api, salon, days = 30) {
  return api
    .db('salons')
    .where({ id: salon.id })
    .update({ premium_until: api.now + days * DAY_MS });
}

export function sellCard(salon, amount, fields = {}) {
  return ok(salon.owner.post(`/api/salons/${salon.id}/gift-cards`, { amount, method: 'cash', ...fields }));
}
