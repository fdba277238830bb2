import { getReport, getTakings, listMissedVisits } from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { readTotals } from '../sales';
import { pageOfVisits } from '../visits';
import { clientsServed, MISSED_STATUSES, missedVisits } from './attendance';
import { diaryFullness } from './fullness';
import { moneyReceived } from './money';
import { reportPeriod } from './period';
import { takingsByDay, takingsByMember, takingsByName } from './takings';

export const reportRoutes: Route[] = [
  handle(getTakings, async ({ db, user, query }) => {
    const period = await reportPeriod(db, user, query);
    return takingsByDay(period, await readTotals(db, period.salonIds, period.first, period.last));
  }),

  handle(getReport, async ({ db, user, query }) => {
    const period = await reportPeriod(db, user, query);
    const totals = await readTotals(db, period.salonIds, period.first, period.last);
    const takings = takingsByDay(period, totals);
    return {
      takings,
      ...(await moneyReceived(db, period, totals)),
      ...takingsByName(totals),
      members: await takingsByMember(db, totals),
      diary: await diaryFullness(db, period, totals),
      missed: await missedVisits(db, period, takings.visits),
      clients: await clientsServed(db, period),
    };
  }),

  handle(listMissedVisits, async ({ db, user, query }) => {
    const { salonIds, span } = await reportPeriod(db, user, query);
    const visits = db('appointments')
      .whereIn('salon_id', salonIds)
      .whereIn('status', MISSED_STATUSES)
      .whereBetween('starts_at', span)
      .orderBy('starts_at', 'desc')
      .orderBy('id', 'desc');
    return pageOfVisits(db, visits, query, 'salon');
  }),
];
