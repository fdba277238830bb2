import { checkOutVisit, getBill, getSalonUpi, recordPayment, setSalonUpi } from '@nikhaar/contract';
import { handle, type Route } from '../../http/handle';
import { limitCodeGuesses } from '../../throttle/limits';
import { changeSalon, salonFor } from '../salons/access';
import { changeVisit, loadOwnVisit } from '../visits/load';
import { presentBill } from './bill';
import { checkOut } from './check-out';
import { addPayment } from './record-payment';

export const checkoutRoutes: Route[] = [
  handle(getBill, async ({ db, user, params }) => presentBill(db, await loadOwnVisit(db, params.id, user))),

  handle(checkOutVisit, async (scope) => {
    const { db, user, params, headers, body, now } = scope;
    const cashier = { user, now, idempotency_key: headers['idempotency-key'] };
    const settle = () =>
      changeVisit({ db, user }, params.id, (trx, { visit }) => checkOut(trx, visit, body, cashier));
    return presentBill(db, await (body.gift_card_code ? limitCodeGuesses(scope, settle) : settle()));
  }),

  handle(recordPayment, async ({ db, user, params, headers, body, now }) => {
    const cashier = { user, now, idempotency_key: headers['idempotency-key'] };
    const own = await changeVisit({ db, user }, params.id, (trx, { visit }) =>
      addPayment(trx, visit, body, cashier),
    );
    return presentBill(db, own);
  }),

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
