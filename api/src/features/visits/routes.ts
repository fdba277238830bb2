import { bookVisit, fold, getVisit, listFamilyNames, moveVisit, setVisitStatus } from '@nikhaar/contract';
import { VisitRow } from '../../db/models/visit';
import { transact } from '../../db/transaction';
import { handle, type Route } from '../../http/handle';
import { once } from '../../http/request-key';
import { moveAtDesk } from '../diary/move-at-desk';
import { presentWarned } from '../diary/present-warned';
import { bookOnline } from './book';
import { historyOf } from './history';
import { changeVisit, loadOwnVisit, loadVisit } from './load';
import { moveOnline } from './move';
import { presentVisit } from './present';
import { changeStatus } from './status';

const FAMILY_SHOWN = 8;

export const visitRoutes: Route[] = [
  handle(bookVisit, async ({ db, user, body: booking, requestKey, now, emit }) => {
    const visit = await transact(db, { salonId: booking.salon_id, userId: user.id }, (trx) =>
      once(
        trx,
        requestKey,
        () => bookOnline(trx, { user, booking, now, emit }),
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

  handle(getVisit, async ({ db, user, params }) => {
    const own = await loadOwnVisit(db, params.id, user);
    return { ...presentVisit(own), history: await historyOf(db, own) };
  }),

  handle(moveVisit, async ({ db, user, params, body, now, emit }) => {
    const moved = await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
      (side === 'salon' ? moveAtDesk : moveOnline)(trx, visit, body, { side, user, now, emit }),
    );
    return moved.side === 'salon' ? presentWarned(db, moved.visit) : { ...presentVisit(moved), warnings: [] };
  }),

  handle(setVisitStatus, async ({ db, user, params, body, now, emit }) =>
    presentVisit(
      await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
        changeStatus(trx, visit, body.status, { side, user, now, emit }),
      ),
    ),
  ),
];
