import { setSalonApproval } from '@nikhaar/contract';
import { AdminActionRow } from '../../db/models/user';
import { transact } from '../../db/transaction';
import { handle, type Route } from '../../http/handle';
import { findSalon } from '../salons/access';
import { presentSalon } from '../salons/present';

export const adminRoutes: Route[] = [
  handle(setSalonApproval, ({ db, user, params, body: { approved, reason = null }, now }) =>
    transact(db, { salonId: params.id }, async (trx) => {
      const salon = await findSalon(trx, params.id);
      await salon.$query(trx).patch({
        listing_status: approved ? 'approved' : 'rejected',
        listing_note: approved ? null : reason,
      });
      await AdminActionRow.query(trx).insert({
        admin_id: user.id,
        action: approved ? 'approve' : 'turn_down',
        subject_type: 'salon',
        subject_id: salon.id,
        reason,
        created_at: now,
      });
      return presentSalon(trx, salon, now);
    }),
  ),
];
