import {
  answerDepositClaim,
  type Deposit,
  listDepositTasks,
  refundDeposit,
  settleDepositRefund,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type HandlerInput, handle, type Route } from '../../platform/http/handle';
import { notFound } from '../../platform/http/refusals';
import { onlyOnce } from '../../platform/http/request-key';
import type { Actor } from '../identity';
import { ownRecord, refuseWithout, salonFor } from '../salon';
import { visitsWithParts } from '../visits';
import { answerClaim } from './claims';
import { DepositPaymentRow, DepositRefundRow } from './deposit-rows';
import { changeDeposit, type Shared } from './load';
import { presentDeposit } from './present';
import { refundByChoice, settleByHand } from './return-money';
import { tasksAt } from './tasks';

/** Runs the desk's change to a record that belongs to a deposit, as it is under that deposit's locks. */
async function changeAtDesk<Row extends { salon_id: number; deposit_id: number | null }>(
  { db, user, now, emit }: HandlerInput<typeof listDepositTasks>,
  what: string,
  find: (db: Knex) => PromiseLike<Row | undefined>,
  change: (trx: Knex, shared: Shared, row: Row, actor: Actor) => Promise<void>,
): Promise<Deposit> {
  const { deposit_id } = await ownRecord(db, user, what, find);
  if (!deposit_id) throw notFound('Deposit');
  await changeDeposit(db, deposit_id, async (trx, shared) =>
    change(trx, shared, await ownRecord(trx, user, what, find), { side: 'salon', user, now, emit }),
  );
  return presentDeposit(db, deposit_id);
}

export const deskDepositRoutes: Route[] = [
  handle(listDepositTasks, async ({ db, user, params }) =>
    tasksAt(db, (await salonFor(db, params.id, user, 'desk')).id),
  ),

  handle(answerDepositClaim, (scope) =>
    changeAtDesk(
      scope,
      'Payment',
      (db) => DepositPaymentRow.query(db).findById(scope.params.id),
      (trx, shared, claim, actor) => answerClaim(trx, shared, claim, scope.body, actor),
    ),
  ),

  handle(refundDeposit, (scope) =>
    changeAtDesk(
      scope,
      'Appointment',
      (db) => visitsWithParts(db).findById(scope.params.id),
      async (trx, shared, visit, actor) => {
        await refuseWithout(trx, 'may_refund', visit.salon_id, scope.user);
        await onlyOnce(trx, scope.requestKey, () => refundByChoice(trx, shared, visit, actor));
      },
    ),
  ),

  handle(settleDepositRefund, (scope) =>
    changeAtDesk(
      scope,
      'Refund',
      (db) => DepositRefundRow.query(db).findById(scope.params.id),
      async (trx, shared, refund, actor) => {
        await refuseWithout(trx, 'may_refund', refund.salon_id, scope.user);
        await settleByHand(trx, shared, refund, scope.body.method, actor);
      },
    ),
  ),
];
