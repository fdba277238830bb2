import { getReport, getTakings, listMissedVisits } from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { pageOfVisits } from '../visits';
import { clientsServed, MISSED_STATUSES, missedVisits } from './attendance';
import { diaryFullness } from './fullness';
import { moneyReceived } from './money';
import { reportPeriod } from './period';
import { takingsByDay, takingsByMember, takingsByService } from './takings';
import { workIn } from './work';

export const reportRoutes: Route[] = [
  handle(getTakings, async ({ db, user, query }) => takingsByDay(db, await reportPeriod(db, user, query))),

  handle(getReport, async ({ db, user, query }) => {
    const period = await reportPeriod(db, user, query);
    const takings = await takingsByDay(db, period);
    const work = await workIn(db, period);
    return {
      takings,
      ...(await moneyReceived(db, period, takings.amount)),
      services: takingsByService(work),
      members: await takingsByMember(db, work),
      diary: await diaryFullness(db, period, work),
      missed: await missedVisits(db, period),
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
