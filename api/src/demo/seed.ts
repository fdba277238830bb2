import type { Knex } from 'knex';
import { createUser } from '../features/accounts/create-user';

export async function seedDemo(trx: Knex, now: number): Promise<void> {
  for (const [username, role] of [
    ['customer', 'customer'],
    ['owner', 'salon_owner'],
    ['admin', 'admin'],
  ] as const) {
    await createUser(
      trx,
      { username, role, name: username, email: `${username}@example.com`, password: 'nikhaar-demo' },
      now,
    );
  }
}
