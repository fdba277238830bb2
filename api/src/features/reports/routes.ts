import { getReport, getTakings, listMissedVisits } from '@nikhaar/contract';
import { pageOf } from '../../db/page';
import { handle, type Route } from '../../http/handle';
import { visitsWithParts } from '../visits/load';
import { presentVisit } from '../visits/present';
import { clientsServed, MISSED_STATUSES, missedVisits } from './attendance';
import { diaryFullness } from './fullness';
import { besideTakings, takingsByMethod } from './money';
import { reportPeriod } from './period';
import { takingsByDay, takingsByMember, takingsByService } from './takings';

export const reportRoutes: Route[] = [
  handle(getTakings, async ({ db, user, query }) => takingsByDay(db, await reportPeriod(db, user, query))),

  handle(getReport, async ({ db, user, query }) => {
    const period = await reportPeriod(db, user, query);
    const takings = await takingsByDay(db, period);
    return {
      takings,
      methods: await takingsByMethod(db, period, takings.amount),
      beside_takings: await besideTakings(db, period),
      services: await takingsByService(db, period),
      members: await takingsByMember(db, period),
      diary: await diaryFullness(db, period),
      missed: await missedVisits(db, period),
      clients: await clientsServed(db, period),
    };
  }),

  handle(listMissedVisits, async ({ db, user, query }) => {
    const { salonIds, span } = await reportPeriod(db, user, query);
    const visits = visitsWithParts(db)
      .whereIn('salon_id', salonIds)
      .whereIn('status', MISSED_STATUSES)
      .whereBetween('starts_at', span)
      .orderBy('starts_at', 'desc')
      .orderBy('id', 'desc');
    return pageOf(visits, query, (visit) => presentVisit({ visit, side: 'salon' }));
  }),
];
