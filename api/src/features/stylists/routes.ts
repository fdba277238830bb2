import { dayOf, getOwnStatement, getStylistDay, listWorkplaces, setOwnVisitStage } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { transact } from '../../platform/db/transaction';
import { handle, type Route } from '../../platform/http/handle';
import { conflict, notFound } from '../../platform/http/refusals';
import type { UserRow } from '../identity';
import { changeStage, loadVisit, type VisitRow } from '../visits';
import { dayOfChair } from './day';
import { statementOfChair } from './earnings';
import { chairOf, findChair, presentWorkplace, standingLogins } from './logins';

async function visitInChair(db: Knex, id: number, user: UserRow): Promise<VisitRow> {
  const visit = await loadVisit(db, id);
  const chair = await findChair(db, visit.salon_id, user);
  if (!visit.items.some(({ staff_id }) => staff_id === chair?.staff_id)) throw notFound('Appointment');
  return visit;
}

export const stylistRoutes: Route[] = [
  handle(listWorkplaces, async ({ db, user }) =>
    (await standingLogins(db).where('user_id', user.id)).map(presentWorkplace),
  ),

  handle(getStylistDay, async ({ db, user, params, query, now }) =>
    dayOfChair(db, await chairOf(db, params.id, user), query.date ?? dayOf(now)),
  ),

  handle(setOwnVisitStage, async ({ db, user, params, body, now, emit }) => {
    const { salon_id } = await visitInChair(db, params.id, user);
    await transact(db, { salonId: salon_id }, async (trx) => {
      const visit = await visitInChair(trx, params.id, user);
      if (visit.status === 'pending')
        throw conflict('wrong_status', 'The desk has not confirmed this appointment yet');
      await changeStage(trx, visit, body.stage, { side: 'salon', user, now, emit });
    });
  }),

  handle(getOwnStatement, async ({ db, user, params, query, now }) =>
    statementOfChair(db, await chairOf(db, params.id, user), query.month, now),
  ),
];
