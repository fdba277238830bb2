import {
  createBlock,
  DAY_MS,
  deleteBlock,
  getDiary,
  listStrandedVisits,
  listUnsettledVisits,
} from '@nikhaar/contract';
import { TimeOffRow } from '../../db/models/member';
import { transact } from '../../db/transaction';
import { handle, type Route } from '../../http/handle';
import { invalid, notFound } from '../../http/refusals';
import { roleAt, salonFor } from '../salons/access';
import { notOnTeam } from '../scheduling/steps';
import { teamOf } from '../team/members';
import { pageOfVisits } from '../visits/list';
import { clashOf, refuseClash } from './clashes';
import { loadDiaryPage, presentTimeOff, unsettledVisits } from './diary-page';
import { wholeMinute } from './place-at-desk';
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

  handle(createBlock, ({ db, user, params, body, now }) =>
    transact(db, { salonId: params.id }, async (trx) => {
      const salon = await salonFor(trx, params.id, user, 'desk');
      const member = await teamOf(trx, salon.id).findById(body.staff_id);
      if (!member) throw notOnTeam('staff_id');

      const starts_at = wholeMinute(body.starts_at);
      const ends_at = wholeMinute(body.ends_at);
      if (ends_at <= starts_at) throw invalid('ends_at', 'A block must end after it starts');
      if (ends_at - starts_at > DAY_MS)
        throw invalid('ends_at', 'A block can be at most 24 hours. For longer, give leave');

      const block = { salon_id: salon.id, staff_id: member.id, kind: 'block', starts_at, ends_at } as const;
      const same = await TimeOffRow.query(trx).findOne(block);
      if (same) return presentTimeOff(same);

      refuseClash(await clashOf(trx, [{ ...block, held_until: ends_at }]), body.override);
      return presentTimeOff(
        await TimeOffRow.query(trx).insert({ ...block, note: body.note ?? null, created_at: now }),
      );
    }),
  ),

  handle(deleteBlock, async ({ db, user, params }) => {
    const block = await TimeOffRow.query(db).findOne({ id: params.id, kind: 'block' });
    if (!block || !(await roleAt(db, block.salon_id, user))) throw notFound('Block');
    await transact(db, { salonId: block.salon_id }, async (trx) => block.$query(trx).delete());
  }),
];
