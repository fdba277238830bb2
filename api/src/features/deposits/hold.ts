import { MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type Actor, systemActor } from '../identity';
import { changeStatus, type VisitChange } from '../visits';
import { DepositRow } from './deposit-rows';
import { BATCH, forEachDue, type Job } from './due-work';
import { heldOn } from './ledger';
import { changeDeposit, loadDeposit, type Shared, setStatus } from './load';

/** How long the end of a hold waits for Razorpay to say whether its link was paid. */
const GRACE_MS = MINUTE_MS;

/** Nothing is awaited once no visit is a request. A salon that confirms an unpaid visit waives its deposit. */
export async function stopAwaiting(trx: Knex, { visit }: VisitChange): Promise<void> {
  if (!visit.deposit_id) return;
  const shared = await loadDeposit(trx, visit.deposit_id);
  const { deposit, visits } = shared;
  if (deposit.status !== 'awaited' && deposit.status !== 'claimed') return;
  if (visits.some(({ status }) => status === 'pending'))
    return setStatus(trx, shared, deposit.status, deposit.due_at);
  await setStatus(trx, shared, visits.every(({ status }) => status === 'cancelled') ? 'lapsed' : 'waived');
}

async function endHold(trx: Knex, shared: Shared, actor: Actor): Promise<void> {
  const { deposit, visits } = shared;
  if (deposit.due_at === null || deposit.due_at > actor.now) return;
  const requests = visits.filter(({ status }) => status === 'pending');
  // The customer may be in the chair by now, or have paid the desk by hand. Such a visit is left to the desk.
  for (const visit of requests) {
    if (visit.starts_at <= actor.now || (await heldOn(trx, visit)) > 0)
      return setStatus(trx, shared, 'waived');
  }
  await setStatus(trx, shared, 'lapsed');
  for (const visit of requests) await changeStatus(trx, visit, 'cancelled', actor, 'unpaid');
}

/** Cancels the visits whose deposits were not paid in time, which frees their times. */
export async function endHolds(job: Job): Promise<void> {
  const { db, clock, emit } = job;
  const due = await DepositRow.query(db)
    .where('due_at', '<=', clock())
    .where((some) => some.whereNull('check_at').orWhere('due_at', '<=', clock() - GRACE_MS))
    .orderBy('due_at')
    .limit(BATCH);
  await forEachDue(job, due, ({ id }) =>
    changeDeposit(db, id, (trx, shared) => endHold(trx, shared, systemActor({ now: clock(), emit }))),
  );
}
