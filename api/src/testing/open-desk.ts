import { ok } from './caller';
import { openSalon } from './open-salon';
import { at, WEDNESDAY } from './test-api';

/** The salon of `openSalon`, with what its front desk does. Times are IST on WEDNESDAY. */
export async function openDesk(api, details = {}) {
  const salon = await openSalon(api, details);
  const { id, owner, haircut } = salon;
  return {
    ...salon,
    walkIn: (time, fields = {}, headers = {}) =>
      owner.post(
        `/api/salons/${id}/appointments`,
        { name: 'Asha Rao', service_ids: [haircut.id], date: at(WEDNESDAY, time), ...fields },
        headers,
      ),
    block: (from, until, fields = {}) =>
      owner.post(`/api/salons/${id}/blocks`, {
        staff_id: salon.member.id,
        starts_at: at(WEDNESDAY, from),
        ends_at: at(WEDNESDAY, until),
        ...fields,
      }),
    diary: (query = `date=${WEDNESDAY}`) => ok(owner.get(`/api/salons/${id}/diary?${query}`)),
    mark: (visit, status) => ok(owner.put(`/api/appointments/${visit.id}/status`, { status })),
    history: async (visit) =>
      (await ok(owner.get(`/api/appointments/${visit.id}`))).history.map(({ kind }) => kind),
  };
}
