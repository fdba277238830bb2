import { ok } from './caller';

/** Books the salon's haircut, as `salon.book` does, and has the owner give it a status. */
export async function settledVisit(salon, customer, time, status, fields = {}) {
  const { id } = await ok(salon.book(customer, time, fields));
  return ok(salon.owner.put(`/api/appointments/${id}/status`, { status }));
}

/** A new customer's review of a completed visit. */
export async function reviewedVisit(api, salon, time, rating) {
  const customer = await api.signIn('customer');
  await settledVisit(salon, customer, time, 'completed');
  return ok(
    customer.post(`/api/salons/${salon.id}/reviews`, { rating, comment: `I give it ${rating} stars.` }),
  );
}
