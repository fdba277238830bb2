import { type AdminAction, isoOf, type Page } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type Paging, pageOf } from '../../platform/db/page';
import type { UserRow } from '../identity';
import { AdminActionRow } from './action-row';

interface AdminRequest {
  user: UserRow;
  params: { id: number };
  body: { reason?: string | null };
  now: number;
}

/** Call it in the transaction that acts, and only when something changed. */
export async function recordAction(
  trx: Knex,
  { user, params, body, now }: AdminRequest,
  action: AdminAction['action'],
  subject_type: AdminAction['subject_type'],
): Promise<void> {
  await AdminActionRow.query(trx).insert({
    admin_id: user.id,
    action,
    subject_type,
    subject_id: params.id,
    reason: body.reason ?? null,
    created_at: now,
  });
}

// Names are looked up and not copied, so that erasing an account erases its name here too.
const SUBJECT_NAME = `case subject_type
  when 'salon' then (select name from salons where id = subject_id)
  when 'user' then (select name from users where id = subject_id)
  when 'review' then (select name from salons where id = (select salon_id from reviews where id = subject_id))
end as subject_name`;

export function pageOfActions(db: Knex, paging: Paging): Promise<Page<AdminAction>> {
  const actions = AdminActionRow.query(db)
    .join('users as admin', 'admin.id', 'admin_id')
    .select('admin_actions.*', 'admin.name as admin_name', db.raw(SUBJECT_NAME))
    .orderBy('admin_actions.id', 'desc');
  return pageOf(actions, paging, (action) => ({ ...action, created_at: isoOf(action.created_at) }));
}
