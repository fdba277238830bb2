import { getVisitCalendar } from '@nikhaar/contract';
import { handle, type Route } from '../../http/handle';
import { loadOwnVisit } from '../visits/load';
import { calendarOf } from './visit-event';

export const calendarRoutes: Route[] = [
  handle(getVisitCalendar, async ({ db, user, params, now }) => {
    const { visit } = await loadOwnVisit(db, params.id, user);
    return { name: `appointment-${visit.id}.ics`, content: Buffer.from(calendarOf(visit, now)) };
  }),
];
