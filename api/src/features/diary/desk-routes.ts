import { bookAtDesk, checkDeskTime, NO_SERVICE, setVisitEnd, undoVisitStatus } from '@nikhaar/contract';
import { transact } from '../../db/transaction';
import { handle, type Route } from '../../http/handle';
import { invalid, notFound } from '../../http/refusals';
import { salonFor } from '../salons/access';
import { quoteServices } from '../services/menu';
import { changeVisit, loadVisit } from '../visits/load';
import { insertDeskVisit } from './book-at-desk';
import { changeEnd, presentWarned, undoSettlement } from './change-at-desk';
import { placeAtDesk } from './place-at-desk';

export const deskRoutes: Route[] = [
  handle(bookAtDesk, async ({ db, user, params, headers, body: booking, now }) => {
    const id = await transact(db, { salonId: params.id }, async (trx) => {
      const salon = await salonFor(trx, params.id, user, 'desk');
      return insertDeskVisit(trx, { salon, user, booking, idempotencyKey: headers['idempotency-key'], now });
    });
    return presentWarned(db, await loadVisit(db, id));
  }),

  handle(checkDeskTime, async ({ db, user, params, body }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    if (body.appointment_id) {
      const moving = await loadVisit(db, body.appointment_id);
      if (moving.salon_id !== salon.id) throw notFound('Appointment');
      return placeAtDesk(db, { ...body, salon, quotes: moving.items, moving });
    }
    if (!body.service_ids) throw invalid('service_ids', NO_SERVICE);
    const quotes = await quoteServices(db, salon.id, body.service_ids, 'service_ids');
    return placeAtDesk(db, { ...body, salon, quotes });
  }),

  handle(setVisitEnd, async ({ db, user, params, body, now }) => {
    const changed = await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
      changeEnd(trx, visit, body, { side, user, now }),
    );
    return presentWarned(db, changed.visit);
  }),

  handle(undoVisitStatus, async ({ db, user, params, now }) => {
    const changed = await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
      undoSettlement(trx, visit, { side, user, now }),
    );
    return presentWarned(db, changed.visit);
  }),
];
