import { getPayStatement, listPayTerms, listTeamPay, markMonthPaid } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { inSnapshot } from '../../platform/db/tables';
import { handle, type Route } from '../../platform/http/handle';
import { notFound } from '../../platform/http/refusals';
import { onlyOnce } from '../../platform/http/request-key';
import { changeSalon, MemberRow, salonFor, teamOf } from '../salon';
import { memberPayOf, teamPayOf } from './figures';
import { markPaid } from './mark-paid';
import { payStatementOf } from './statement';

/** Also one who has left. */
async function anyMember(db: Knex, id: number): Promise<MemberRow> {
  const member = await MemberRow.query(db).findById(id);
  if (!member) throw notFound('Team member');
  return member;
}

export const payRoutes: Route[] = [
  handle(listPayTerms, async ({ db, user, params }) =>
    teamOf(db, (await salonFor(db, params.id, user, 'owner')).id),
  ),

  handle(listTeamPay, async ({ db, user, params, query, now }) =>
    teamPayOf(db, (await salonFor(db, params.id, user, 'owner')).id, query.month, now),
  ),

  handle(getPayStatement, async ({ db, user, params, query, now }) => {
    const member = await anyMember(db, params.id);
    await salonFor(db, member.salon_id, user, 'owner');
    // The lines must add up to the figures, also while the desk is selling.
    return inSnapshot(db, (trx) => payStatementOf(trx, member, query.month, now));
  }),

  handle(markMonthPaid, async (scope) => {
    const { db, params, body, requestKey, now } = scope;
    return changeSalon(scope, (await anyMember(db, params.id)).salon_id, async (trx) => {
      const member = await anyMember(trx, params.id);
      await onlyOnce(trx, requestKey, () => markPaid(trx, member, body, scope));
      return memberPayOf(trx, member, body.month, now);
    });
  }),
];
