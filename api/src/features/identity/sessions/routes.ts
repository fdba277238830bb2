import { endOneSession, endOtherSessions, listSessions } from '@nikhaar/contract';
import { pageOf } from '../../../platform/db/page';
import { handle, type Route } from '../../../platform/http/handle';
import { notFound } from '../../../platform/http/refusals';
import { presentSession, sessionsOf } from './present';
import { sessionIdOf } from './session';

export const sessionRoutes: Route[] = [
  handle(listSessions, ({ db, ctx, user, query, now }) => {
    const here = sessionIdOf(ctx) ?? '';
    const sessions = sessionsOf(db, user, now).orderByRaw(
      'sid = ? desc, last_seen_at desc, expire desc, sid',
      [here],
    );
    return pageOf(sessions, query, (row) => ({
      ...presentSession(row, user),
      id: row.sid,
      current: row.sid === here,
    }));
  }),

  handle(endOneSession, async ({ db, user, params, now }) => {
    if (!(await sessionsOf(db, user, now).deleteById(params.id))) throw notFound('Session');
  }),

  handle(endOtherSessions, async ({ db, ctx, user, now }) => {
    await sessionsOf(db, user, now)
      .delete()
      .whereNot('sid', sessionIdOf(ctx) ?? '');
  }),
];
