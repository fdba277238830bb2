import { getVisitCalendar } from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { translatorOf } from '../../platform/language';
import { calendarOf } from '../../platform/outbox/email/calendar-file';
import { loadOwnVisit } from '../visits';
import { eventOf } from './visit-event';

export const calendarRoutes: Route[] = [
  handle(getVisitCalendar, async ({ db, config, ctx, user, params, now }) => {
    const { visit } = await loadOwnVisit(db, params.id, user);
    const sender = config.mail?.from ?? `no-reply@${new URL(config.publicUrl ?? ctx.URL).hostname}`;
    return {
      name: `appointment-${visit.id}.ics`,
      content: Buffer.from(calendarOf(eventOf(visit, now, translatorOf(user.language)), sender)),
    };
  }),
];
