import {
  bookAtDesk,
  checkDeskTime,
  NO_SERVICE,
  setVisitEnd,
  setVisitStage,
  undoVisitStatus,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { transact } from '../../../platform/db/transaction';
import { handle, type Route } from '../../../platform/http/handle';
import { invalid, notFound } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import { quoteServices, salonFor } from '../../salon';
import { changeStage, changeVisit, loadVisit, presentVisit, quotedTotalOf } from '../../visits';
import { insertDeskVisit } from './book-at-desk';
import { changeEnd } from './change-end';
import { nextFreeStart } from './next-free';
import { type DeskRequest, placeAtDesk } from './place-at-desk';
import { presentWarned } from './present-warned';
import { undoSettlement } from './undo-settlement';

async function subjectOf(
  db: Knex,
  salonId: number,
  { appointment_id, service_ids }: { appointment_id?: number; service_ids?: number[] },
): Promise<Pick<DeskRequest, 'quotes' | 'moving'>> {
  if (appointment_id) {
    const moving = await loadVisit(db, appointment_id);
    if (moving.salon_id !== salonId) throw notFound('Appointment');
    return { quotes: moving.items, moving };
  }
  if (!service_ids) throw invalid('service_ids', NO_SERVICE);
  return { quotes: await quoteServices(db, salonId, service_ids, 'service_ids') };
}

export const deskRoutes: Route[] = [
  handle(bookAtDesk, async ({ db, user, params, requestKey, body: booking, now, emit }) => {
    const { id } = await transact(db, { salonId: params.id }, async (trx) => {
      const salon = await salonFor(trx, params.id, user, 'desk');
      const book = () => insertDeskVisit(trx, { salon, user, booking, now, emit });
      return once(trx, requestKey, book, (made) => loadVisit(trx, made));
    });
    return presentWarned(db, await loadVisit(db, id));
  }),

  handle(checkDeskTime, async ({ db, user, params, body }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    const request = { ...body, ...(await subjectOf(db, salon.id, body)), salon };
    const { assignments, clash, warnings } = await placeAtDesk(db, request);
    return {
      clash,
      warnings,
      total_price: quotedTotalOf(assignments),
      next_free: clash && (await nextFreeStart(db, request)),
    };
  }),

  handle(setVisitEnd, async ({ db, user, params, body, now, emit }) => {
    const changed = await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
      changeEnd(trx, visit, body, { side, user, now, emit }),
    );
    return presentWarned(db, changed.visit);
  }),

  handle(setVisitStage, async ({ db, user, params, body, now, emit }) =>
    presentVisit(
      await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
        changeStage(trx, visit, body.stage, { side, user, now, emit }),
      ),
    ),
  ),

  handle(undoVisitStatus, async ({ db, user, params, now, emit }) => {
    const changed = await changeVisit({ db, user }, params.id, (trx, { visit, side }) =>
      undoSettlement(trx, visit, { side, user, now, emit }),
    );
    return presentWarned(db, changed.visit);
  }),
];
