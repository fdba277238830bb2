import { ok } from './caller';

export const PASSWORD = 'marigold monsoon';

let people = 0;

/** A new user who registered through the API, and so has a password. */
export async function registered(api, details = {}) {
  const username = `registered${++people}`;
  const caller = api.visitor();
  const account = { name: 'Asha Rao', username, email: `${username}@example.com`, password: PASSWORD };
  const user = await ok(caller.post('/api/register', { ...account, ...details }));
  return Object.assign(caller, { user });
}
