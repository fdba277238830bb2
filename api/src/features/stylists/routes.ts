import { dayOf, getOwnStatement, getStylistDay, listWorkplaces } from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { dayOfChair } from './day';
import { statementOfChair } from './earnings';
import { chairOf, presentWorkplace, standingLogins } from './logins';

export const stylistRoutes: Route[] = [
  handle(listWorkplaces, async ({ db, user }) =>
    (await standingLogins(db).where('user_id', user.id)).map(presentWorkplace),
  ),

  handle(getStylistDay, async ({ db, user, params, query, now }) =>
    dayOfChair(db, await chairOf(db, params.id, user), query.date ?? dayOf(now)),
  ),

  handle(getOwnStatement, async ({ db, user, params, query, now }) =>
    statementOfChair(db, await chairOf(db, params.id, user), query.month, now),
  ),
];
