import { bookVisit, fold, listFamilyNames, moveVisit } from '@nikhaar/contract';
import { transact } from '../../platform/db/transaction';
import { handle, type Route } from '../../platform/http/handle';
import { once } from '../../platform/http/request-key';
import { changeVisit, loadVisit, presentVisit, VisitRow } from '../visits';
import { moveAtDesk } from './desk/move-at-desk';
import { presentWarned } from './desk/present-warned';
import { bookOnline } from './online/book';
import { moveOnline } from './online/move';
import { wayFound } from './online/way-found';

const FAMILY_SHOWN = 8;

export const bookingRoutes: Route[] = [
  handle(bookVisit, async ({ ctx, db, user, body: booking, config, requestKey, now, emit }) => {
    const foundBy = wayFound(ctx, booking.salon_id);
    const visit = await transact(db, { salonId: booking.salon_id, userId: user.id }, (trx) =>
      once(
        trx,
        requestKey,
        () => bookOnline(trx, { user, booking, foundBy, config, now, emit }),
        (id) => loadVisit(trx, id),
      ),
    );
    return presentVisit({ visit, side: 'customer' });
  }),

  handle(listFamilyNames, async ({ db, user }) => {
    const visits = await VisitRow.query(db)
      .select('for_name')
      .where('customer_id', user.id)
      .whereNotNull('for_name')
      .groupBy('for_name')
      .orderByRaw('max(id) desc');
    const names = visits.flatMap((visit) => visit.for_name ?? []);
    return names
      .filter((name, index) => names.findIndex((each) => fold(each) === fold(name)) === index)
      .slice(0, FAMILY_SHOWN);
  }),

  handle(moveVisit, async ({ db, user, params, body, now, emit }) => {
    const moved = await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
      (side === 'salon' ? moveAtDesk : moveOnline)(trx, visit, body, { side, user, now, emit }),
    );
    return moved.side === 'salon' ? presentWarned(db, moved.visit) : { ...presentVisit(moved), warnings: [] };
  }),
];
