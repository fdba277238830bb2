import { randomBytes } from 'node:crypto';
import type { MemberRow } from '../features/salon';
import { addRow, type Draft } from './draft';
import type { Holder } from './people';

/** Makes an account the member's own login, as if it had accepted their link. */
export function addStylist(draft: Draft, { id: staff_id, salon_id }: MemberRow, { account }: Holder): void {
  const { now } = draft;
  addRow(draft, 'stylist_logins', {
    ...{ salon_id, staff_id, user_id: account.id },
    token_hash: randomBytes(32).toString('hex'),
    ...{ created_at: now, accepted_at: now, expires_at: now },
  });
}
