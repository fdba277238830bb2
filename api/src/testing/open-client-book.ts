import { ok } from './caller';
import { openTill, paid } from './open-till';

/** The salon of `openTill`, with what its desk does to its clients. Its first client is Zoya Khan. */
export async function openClientBook(api) {
  const salon = await openTill(api);
  const { id, owner } = salon;
  const path = `/api/salons/${id}/clients`;
  let phones = 9_811_100_000;
  const list = (query = {}) => owner.get(`${path}?${new URLSearchParams(query)}`);
  return {
    ...salon,
    list,
    add: (name, fields = {}) => ok(owner.post(path, { name, phone: String(++phones), ...fields })),
    names: async (query) => (await ok(list(query))).map(({ name }) => name),
    rowOf: async ({ name }) => (await ok(list({ search: name })))[0],
    edit: (client, fields) => owner.put(`/api/clients/${client.id}`, fields),
    merge: (kept, { id: client_id }) => ok(owner.post(`/api/clients/${kept.id}/merge`, { client_id })),
    note: (client, note, caller = owner) => caller.post(`/api/clients/${client.id}/notes`, note),
    notesOf: (client) => ok(owner.get(`/api/clients/${client.id}/notes`)),
    message: (client, reason = 'lapsed') => owner.post(`/api/clients/${client.id}/messages`, { reason }),
    /** A haircut without a visit, at this price. */
    bill: (client, price, due = 0) =>
      ok(
        salon.sell({
          client_id: client.id,
          lines: [salon.cut({ price })],
          ...paid('cash', price - due),
          due,
        }),
      ),
  };
}
