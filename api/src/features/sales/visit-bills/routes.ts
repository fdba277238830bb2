import { checkOutVisit, getBill, getSalonUpi, recordPayment, setSalonUpi } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type HandlerInput, handle, type Route } from '../../../platform/http/handle';
import { once } from '../../../platform/http/request-key';
import { limitCodeGuesses } from '../../../platform/throttle/limits';
import { changeSalon, salonFor } from '../../salon';
import type { VisitRow } from '../../visits';
import { changeVisit, loadOwnVisit, type OwnVisit } from '../../visits';
import { presentBill } from './bill';
import { checkOut } from './check-out';
import { addPayment } from './record-payment';

function changeBillOnce(
  { db, user, params, requestKey }: HandlerInput<typeof getBill>,
  change: (trx: Knex, visit: VisitRow) => Promise<void>,
): Promise<OwnVisit> {
  return changeVisit({ db, user }, params.id, async (trx, { visit }) => {
    await once(
      trx,
      requestKey,
      () => change(trx, visit).then(() => visit),
      async () => visit,
    );
  });
}

export const checkoutRoutes: Route[] = [
  handle(getBill, async ({ db, user, params }) => presentBill(db, await loadOwnVisit(db, params.id, user))),

  handle(checkOutVisit, async (scope) => {
    const { db, body } = scope;
    const settle = () => changeBillOnce(scope, (trx, visit) => checkOut(trx, visit, body, scope));
    return presentBill(db, await (body.gift_card_code ? limitCodeGuesses(scope, settle) : settle()));
  }),

  handle(recordPayment, async (scope) =>
    presentBill(
      scope.db,
      await changeBillOnce(scope, (trx, visit) => addPayment(trx, visit, scope.body, scope)),
    ),
  ),

  handle(getSalonUpi, async ({ db, user, params }) => {
    const { upi_id } = await salonFor(db, params.id, user, 'desk');
    return { upi_id };
  }),

  handle(setSalonUpi, ({ db, user, params, body: { upi_id = null } }) =>
    changeSalon({ db, user }, params.id, async (trx, salon) => {
      await salon.$query(trx).patch({ upi_id });
      return { upi_id };
    }),
  ),
];
