import type { User } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Scope } from '../../../platform/http/handle';
import { lacksSecondFactor } from '../second-factor/required';
import type { UserRow } from '../user-row';
import { presentUser } from './present';

/** This only chooses the header's links and the first page. It grants nothing. */
async function stylistOf(db: Knex, { id: user_id }: UserRow): Promise<User['stylist']> {
  const login = await db('stylist_logins')
    .join('staff', 'staff.id', 'staff_id')
    .where({ user_id, deleted_at: null })
    .first('staff_id');
  return login && { also_runs_salon: Boolean(await db('memberships').where({ user_id }).first('id')) };
}

/** The user, with what the site's frame has to know about them. */
export async function presentSignedIn(
  { db, config }: Pick<Scope, 'db' | 'config'>,
  user: UserRow,
): Promise<User> {
  return {
    ...presentUser(user),
    ...(lacksSecondFactor(config, user) && { needs_second_factor: true }),
    stylist: await stylistOf(db, user),
  };
}
