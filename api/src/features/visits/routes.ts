import { getVisit, setVisitStatus } from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { historyOf } from './history';
import { changeVisit, loadOwnVisit } from './load';
import { presentVisit } from './present';
import { changeStatus } from './status';

export const visitRoutes: Route[] = [
  handle(getVisit, async ({ db, user, params }) => {
    const own = await loadOwnVisit(db, params.id, user);
    return { ...presentVisit(own), history: await historyOf(db, own) };
  }),

  handle(setVisitStatus, async ({ db, user, params, body, now, emit }) =>
    presentVisit(
      await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
        changeStatus(trx, visit, body.status, { side, user, now, emit }),
      ),
    ),
  ),
];
