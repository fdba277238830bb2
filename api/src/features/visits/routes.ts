import { bookVisit, getVisit, moveVisit, setVisitStatus } from '@nikhaar/contract';
import { transact } from '../../db/transaction';
import { handle, type Route } from '../../http/handle';
import { moveAtDesk, presentWarned } from '../diary/change-at-desk';
import { bookOnline } from './book';
import { historyOf } from './history';
import { changeVisit, loadOwnVisit, loadVisit } from './load';
import { moveOnline } from './move';
import { presentVisit } from './present';
import { changeStatus } from './status';

export const visitRoutes: Route[] = [
  handle(bookVisit, async ({ db, user, body: booking, headers, now }) => {
    const order = { user, booking, idempotencyKey: headers['idempotency-key'], now };
    const { id } = await transact(db, { salonId: booking.salon_id, userId: user.id }, (trx) =>
      bookOnline(trx, order),
    );
    return presentVisit({ visit: await loadVisit(db, id), side: 'customer' });
  }),

  handle(getVisit, async ({ db, user, params }) => {
    const own = await loadOwnVisit(db, params.id, user);
    return { ...presentVisit(own), history: await historyOf(db, own) };
  }),

  handle(moveVisit, async ({ db, user, params, body, now }) => {
    const moved = await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
      (side === 'salon' ? moveAtDesk : moveOnline)(trx, visit, body, { side, user, now }),
    );
    return moved.side === 'salon' ? presentWarned(db, moved.visit) : { ...presentVisit(moved), warnings: [] };
  }),

  handle(setVisitStatus, async ({ db, user, params, body, now }) =>
    presentVisit(
      await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
        changeStatus(trx, visit, body.status, { side, user, now }),
      ),
    ),
  ),
];
