import { DAY_MS, isoOf, listDecisions, listStrandingSalons } from '@nikhaar/contract';
import { handle, type Route } from '../../../platform/http/handle';
import { strandedReasons } from '../../booking';
import { ownedSalonIds, SalonRow, salonIdsOf } from '../../salon';

const RECENT_MS = 14 * DAY_MS;
const MOST_DECISIONS = 10;

const SALON_OF_ACTION = `case subject_type
  when 'salon' then subject_id
  when 'review' then (select salon_id from reviews where id = subject_id)
end as salon_id`;

export const dashboardRoutes: Route[] = [
  handle(listStrandingSalons, async ({ db, user, now }) => {
    const salon_ids: number[] = [];
    for (const salon of await SalonRow.query(db).whereIn('id', salonIdsOf(db, user)).orderBy('id')) {
      if ((await strandedReasons(db, salon, now)).length > 0) salon_ids.push(salon.id);
    }
    return { salon_ids };
  }),

  handle(listDecisions, async ({ db, user, now }) => {
    const recent = db('admin_actions')
      .select('id', 'action', 'created_at', db.raw(SALON_OF_ACTION))
      .where('created_at', '>', now - RECENT_MS);
    const decisions: { id: number; action: string; salon_id: number; created_at: number }[] = await db(
      recent.as('recent'),
    )
      .whereIn('salon_id', ownedSalonIds(db, user))
      .orderBy('id', 'desc')
      .limit(MOST_DECISIONS);
    return decisions.map((decision) => ({ ...decision, created_at: isoOf(decision.created_at) }));
  }),
];
