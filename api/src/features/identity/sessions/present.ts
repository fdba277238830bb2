import { isoOf, type UserSession } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import type { UserRow } from '../user-row';
import { sessionLifetimeOf } from './session';
import { SessionRow } from './session-row';

export function sessionsOf(db: Knex, user: UserRow, now: number): QueryBuilder<SessionRow> {
  return SessionRow.query(db).where('user_id', user.id).where('expire', '>', now);
}

export function presentSession(
  { device, created_at, last_seen_at, expire }: SessionRow,
  user: UserRow,
): Omit<UserSession, 'id' | 'current'> {
  return {
    device,
    // The first release stored only the expiry.
    created_at: isoOf(created_at ?? expire - sessionLifetimeOf(user)),
    last_seen_at: last_seen_at === null ? null : isoOf(last_seen_at),
  };
}
