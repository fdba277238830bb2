import {
  createLeave,
  createMember,
  DAY_MINUTES,
  dayOf,
  deleteLeave,
  deleteMember,
  instantAt,
  type Leave,
  listLeave,
  listMembers,
  type PayTerms,
  updateMember,
} from '@nikhaar/contract';
import { handle, type Route } from '../../../platform/http/handle';
import { conflict, notFound } from '../../../platform/http/refusals';
import { once } from '../../../platform/http/request-key';
import { changeSalon, salonFor, visibleSalon } from '../access/access';
import { reindexSalon } from '../details/reindex';
import { removeDiscarded } from '../images/files';
import { MemberRow, TimeOffRow } from './member-rows';
import { chosenPrices, chosenServices, findMember, MOST_MEMBERS, memberPresenter, teamOf } from './members';
import { clearProfiles } from './profile';

const payTermsOf = ({ salary, commission }: MemberRow): PayTerms => ({ salary, commission });

function presentLeave({ id, staff_id, starts_at, ends_at, note }: TimeOffRow): Leave {
  return { id, staff_id, first_day: dayOf(starts_at), last_day: dayOf(ends_at - 1), note };
}

export const teamRoutes: Route[] = [
  handle(listMembers, async (scope) => {
    const salon = await visibleSalon(scope, scope.params.id);
    return (await teamOf(scope.db, salon.id)).map(await memberPresenter(scope.db, salon));
  }),

  handle(createMember, ({ params, body, now, ...scope }) =>
    changeSalon(scope, params.id, async (trx, salon) => {
      async function add(): Promise<MemberRow> {
        if ((await teamOf(trx, salon.id).resultSize()) >= MOST_MEMBERS) {
          throw conflict('too_many', `A team can have at most ${MOST_MEMBERS} members`);
        }
        const service_ids = await chosenServices(trx, salon, body.service_ids, { now });
        const prices = await chosenPrices(trx, salon, body.prices);
        const member = await MemberRow.query(trx).insertAndFetch({
          ...body,
          service_ids,
          prices,
          salon_id: salon.id,
          created_at: now,
        });
        await reindexSalon(trx, salon);
        return member;
      }
      const present = await memberPresenter(trx, salon);
      const member = await once(trx, scope.requestKey, add, (id) => teamOf(trx, salon.id).findById(id));
      return { ...present(member), ...payTermsOf(member) };
    }),
  ),

  handle(updateMember, async ({ params, body, now, ...scope }) => {
    const { salon_id } = await findMember(scope.db, params.id);
    return changeSalon(scope, salon_id, async (trx, salon) => {
      const member = await findMember(trx, params.id);
      const service_ids = await chosenServices(trx, salon, body.service_ids, { member, now });
      await member
        .$query(trx)
        .patch({ ...body, service_ids, prices: await chosenPrices(trx, salon, body.prices) });
      await reindexSalon(trx, salon);
      const present = await memberPresenter(trx, salon);
      const changed = await findMember(trx, member.id);
      return { ...present(changed), ...payTermsOf(changed) };
    });
  }),

  handle(deleteMember, async ({ params, now, ...scope }) => {
    const member = await findMember(scope.db, params.id);
    await changeSalon(scope, member.salon_id, async (trx, salon) => {
      await member.$query(trx).patch({ deleted_at: now });
      await reindexSalon(trx, salon);
      await clearProfiles(trx, [member.id]);
    });
    await removeDiscarded(scope);
  }),

  handle(listLeave, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    const leave = TimeOffRow.query(db)
      .where({ salon_id: salon.id, kind: 'leave' })
      .where('ends_at', '>', now);
    return (await leave.orderBy(['starts_at', 'id'])).map(presentLeave);
  }),

  handle(createLeave, async ({ params, body, now, ...scope }) => {
    const member = await findMember(scope.db, params.id);
    return changeSalon(scope, member.salon_id, async (trx) => {
      const leave = {
        salon_id: member.salon_id,
        staff_id: member.id,
        kind: 'leave',
        starts_at: instantAt(body.first_day),
        ends_at: instantAt(body.last_day, DAY_MINUTES),
        note: body.note ?? null,
      } as const;
      // The same leave a second time would outlive the removal of the first.
      const add = async (): Promise<TimeOffRow> =>
        (await TimeOffRow.query(trx).findOne(leave)) ??
        TimeOffRow.query(trx).insert({ ...leave, created_at: now });
      return presentLeave(await once(trx, scope.requestKey, add, (id) => TimeOffRow.query(trx).findById(id)));
    });
  }),

  handle(deleteLeave, async ({ params, ...scope }) => {
    const leave = await TimeOffRow.query(scope.db).findOne({ id: params.id, kind: 'leave' });
    if (!leave) throw notFound('Leave');
    await changeSalon(scope, leave.salon_id, async (trx) => leave.$query(trx).delete());
  }),
];
