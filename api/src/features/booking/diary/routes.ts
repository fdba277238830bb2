import {
  createBlock,
  deleteBlock,
  getDiary,
  listStrandedVisits,
  listUnsettledVisits,
} from '@nikhaar/contract';
import { transact } from '../../../platform/db/transaction';
import { handle, type Route } from '../../../platform/http/handle';
import { notFound } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import { roleAt, salonFor, TimeOffRow } from '../../salon';
import { pageOfVisits } from '../../visits';
import { blockTime } from './block-time';
import { loadDiaryPage, presentTimeOff, unsettledVisits } from './diary-page';
import { strandedVisits } from './stranded';

export const diaryRoutes: Route[] = [
  handle(getDiary, async ({ db, user, params, query, now }) =>
    loadDiaryPage(db, await salonFor(db, params.id, user, 'desk'), query, now),
  ),

  handle(listUnsettledVisits, async ({ db, user, params, query, now }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    const visits = unsettledVisits(db, salon.id, now).orderBy('starts_at', 'desc').orderBy('id', 'desc');
    return pageOfVisits(db, visits, query, 'salon');
  }),

  handle(listStrandedVisits, async ({ db, user, params, query, now }) =>
    strandedVisits(db, await salonFor(db, params.id, user, 'desk'), query, now),
  ),

  handle(createBlock, ({ db, user, params, body, requestKey, now }) =>
    transact(db, { salonId: params.id }, async (trx) => {
      const salon = await salonFor(trx, params.id, user, 'desk');
      const block = () => blockTime(trx, salon.id, body, now);
      return presentTimeOff(await once(trx, requestKey, block, (id) => TimeOffRow.query(trx).findById(id)));
    }),
  ),

  handle(deleteBlock, async ({ db, user, params }) => {
    const block = await TimeOffRow.query(db).findOne({ id: params.id, kind: 'block' });
    if (!block || !(await roleAt(db, block.salon_id, user))) throw notFound('Block');
    await transact(db, { salonId: block.salon_id }, async (trx) => block.$query(trx).delete());
  }),
];
