import { DAY_MS, HOUR_MS, MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type Actor, systemActor } from '../../identity';
import { DepositPaymentRow, DepositRefundRow } from '../deposit-rows';
import { BATCH, forEachDue, type Job, takeTurn } from '../due-work';
import { changeDeposit, type Shared } from '../load';
import { listForDesk, markProcessed } from '../return-money';
import { createRefund, fetchRefund, GatewayError, type Refund } from './client';
import { gatewayOf } from './keys';

/** How long it is tried, before and after Razorpay has taken it. Razorpay allows itself seven working days. */
const PATIENCE_MS = { unsent: DAY_MS, pending: 14 * DAY_MS };

function changeRefund(
  db: Knex,
  { id, deposit_id }: DepositRefundRow,
  change: (trx: Knex, shared: Shared, refund: DepositRefundRow) => Promise<unknown>,
): Promise<unknown> {
  return changeDeposit(db, deposit_id, async (trx, shared) =>
    change(trx, shared, await DepositRefundRow.query(trx).findById(id).throwIfNotFound()),
  );
}

/** Takes what a reply or a webhook says. They repeat and overtake each other, so `pending` never undoes an outcome. */
export function noteRefund(
  db: Knex,
  known: DepositRefundRow,
  { id, status }: Refund,
  actor: Actor,
): Promise<unknown> {
  return changeRefund(db, known, async (trx, shared, refund) => {
    await refund.$query(trx).patch({ gateway_id: id });
    if (status === 'processed') await markProcessed(trx, shared, refund, actor);
    if (status === 'failed') await listForDesk(trx, shared, refund, 'The refund failed at Razorpay', actor);
  });
}

async function sendRefund(job: Job, refund: DepositRefundRow): Promise<void> {
  const { db, config, clock, log, emit } = job;
  const { salon_id, gateway_id, amount, code } = refund;
  const age = clock() - refund.created_at;
  const pause = Math.min(Math.max(age, MINUTE_MS), gateway_id ? 6 * HOUR_MS : HOUR_MS);
  if (!(await takeTurn(job, DepositRefundRow.tableName, refund, clock() + pause))) return;

  const gateway = await gatewayOf(db, config, salon_id);
  const { reference } = await DepositPaymentRow.query(db)
    .findById(refund.deposit_payment_id)
    .throwIfNotFound();
  try {
    if (!gateway) throw new GatewayError('Razorpay is no longer connected', 401);
    const answer = await (gateway_id
      ? fetchRefund(gateway, gateway_id)
      : createRefund(gateway, reference, amount, code));
    await noteRefund(db, refund, answer, systemActor({ now: clock(), emit }));
  } catch (err) {
    if (!(err instanceof GatewayError)) throw err;
    log.warn({ err, salon: salon_id }, 'A refund could not be sent or checked');
    // One that Razorpay has taken goes on without the keys, so a refusal to tell of it is no failure.
    if (gateway_id ? age < PATIENCE_MS.pending : !err.isRefusal && age < PATIENCE_MS.unsent) return;
    await changeRefund(db, refund, (trx, shared, fresh) =>
      listForDesk(trx, shared, fresh, err.message, systemActor({ now: clock(), emit })),
    );
  }
}

/** Sends the refunds that wait, and follows each until Razorpay has finished it. */
export async function sendRefunds(job: Job): Promise<void> {
  const due = await DepositRefundRow.query(job.db)
    .where('check_at', '<=', job.clock())
    .orderBy('check_at')
    .limit(BATCH);
  await forEachDue(job, due, (refund) => sendRefund(job, refund));
}
