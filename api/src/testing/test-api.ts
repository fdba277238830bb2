import { randomUUID } from 'node:crypto';
import { beforeAll, beforeEach } from 'vitest';
import { SessionRow } from '../features/identity/sessions/session-row';
import { UserRow } from '../features/identity/user-row';
import { hashOf } from '../platform/hash';
import { createCaller } from './caller';
import { createTestDatabase } from './database';
import { layOutMigrated } from './migrated-copy';
import { serveApi } from './serve';

export const MONDAY = '2030-01-07';
export const TUESDAY = '2030-01-08';
export const WEDNESDAY = '2030-01-09';
export const THURSDAY = '2030-01-10';

/** The instant of an IST time, as the API writes it. */
export const at = (day, time) => new Date(`${day}T${time}:00+05:30`).toISOString();

/** Gives a test file its own API and database. Each test starts at 09:00 IST on MONDAY. */
export function useTestApi(settings = {}) {
  let people = 0;

  const api = {
    now: 0,
    setTime(day, time) {
      api.now = Date.parse(at(day, time));
    },
    visitor: () => createCaller(api.url),

    /** A new, signed-in user. The account is stored directly, since hashing a password for each would be slow. */
    async signIn(role, details = {}) {
      const username = `${role}${++people}`;
      const user = await UserRow.query(api.db).insertAndFetch({
        username,
        username_key: username,
        email: `${username}@example.com`,
        name: `Test Person ${people}`,
        role,
        created_at: api.now,
        ...details,
      });
      const token = randomUUID();
      await SessionRow.query(api.db).insert({
        sid: hashOf(token),
        user_id: user.id,
        expire: Date.UTC(2100),
        created_at: api.now,
        last_seen_at: api.now,
      });
      return Object.assign(createCaller(api.url, `nikhaar_session=${token}`), { user });
    },
  };

  beforeAll(async () => {
    api.setTime(MONDAY, '09:00');
    const database = await createTestDatabase();
    api.env = { RATE_LIMITS: 'off', ...database.env, ...settings };
    await layOutMigrated(api.env);
    Object.assign(api, await serveApi(api.env, () => api.now));
    return () => api.close().then(database.drop);
  });
  beforeEach(() => api.setTime(MONDAY, '09:00'));
  return api;
}
