import {
  createBlock,
  deleteBlock,
  getDiary,
  listStrandedVisits,
  listUnsettledVisits,
  MINUTE_MS,
} from '@nikhaar/contract';
import { transact } from '../../../platform/db/transaction';
import { handle, type Route } from '../../../platform/http/handle';
import { notFound } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import { unlessUnchanged } from '../../../platform/http/unchanged';
import { roleAt, salonFor, TimeOffRow } from '../../salon';
import { pageOfVisits } from '../../visits';
import { blockTime } from './block-time';
import { loadDiaryPage, presentTimeOff, unsettledVisits } from './diary-page';
import { strandedVisits } from './stranded';

export const diaryRoutes: Route[] = [
  handle(getDiary, async ({ db, ctx, user, params, query, now }) => {
    // An open diary asks every few seconds, so this is its only query. The end-of-day count moves with the minute.
    const known = await db('salons')
      .join('memberships', 'salon_id', 'salons.id')
      .where({ salon_id: params.id, user_id: user.id })
      .first('revision');
    const load = async (): ReturnType<typeof loadDiaryPage> =>
      loadDiaryPage(db, await salonFor(db, params.id, user, 'desk'), query, now);
    const { revision } = known ?? (await salonFor(db, params.id, user, 'desk'));
    return unlessUnchanged(ctx, `${revision}-${Math.floor(now / MINUTE_MS)}`, load);
  }),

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
