// A claim is a payment that only the desk can check. The caller holds the deposit's locks.
import type { Knex } from 'knex';
import { conflict } from '../../platform/http/refusals';
import type { Actor } from '../identity';
import { HOLD_MS } from './ask';
import { DepositPaymentRow } from './deposit-rows';
import { type Shared, setStatus, tell } from './load';
import { receive } from './receive';

/** Each one holds the time for longer, so made-up ones must run out. */
const MOST_REFERENCES = 4;

/** Stops the clock of a hold. It is also taken after the hold, or after another payment, since the money may be real. */
export async function addClaim(
  trx: Knex,
  shared: Shared,
  claim: Pick<DepositPaymentRow, 'reference' | 'method' | 'by_gateway'>,
  actor: Actor,
): Promise<void> {
  const { id: deposit_id, salon_id, amount, status } = shared.deposit;
  await DepositPaymentRow.query(trx).insert({
    ...{ ...claim, salon_id, deposit_id, amount, created_at: actor.now },
    status: 'claimed',
  });
  if (status === 'awaited') await setStatus(trx, shared, 'claimed');
  await tell(trx, shared, 'claimed', actor);
}

export async function claimByUpi(trx: Knex, shared: Shared, reference: string, actor: Actor): Promise<void> {
  const { id: deposit_id, salon_id, upi_id } = shared.deposit;
  if (!upi_id) throw conflict('not_payable', 'This deposit cannot be paid to a UPI ID');
  const same = await DepositPaymentRow.query(trx)
    .whereNot('status', 'rejected')
    .findOne({ salon_id, reference });
  if (same?.deposit_id === deposit_id) return;
  if (same) throw conflict('reference_used', 'That reference was given for another booking', 'reference');
  const given = await DepositPaymentRow.query(trx).where({ deposit_id, by_gateway: false }).resultSize();
  if (given >= MOST_REFERENCES) {
    throw conflict(
      'too_many_references',
      'No more references can be entered. Please call the salon.',
      'reference',
    );
  }
  await addClaim(trx, shared, { reference, method: 'upi', by_gateway: false }, actor);
}

/** With no other claim left, the customer gets a new hold in which to correct a slip or to pay. */
async function reject(trx: Knex, shared: Shared, claim: DepositPaymentRow, actor: Actor): Promise<void> {
  await claim.$query(trx).patch({ status: 'rejected' });
  if (await DepositPaymentRow.query(trx).findOne({ deposit_id: claim.deposit_id, status: 'claimed' })) return;
  if (shared.deposit.status !== 'claimed') return;
  await setStatus(trx, shared, 'awaited', actor.now + HOLD_MS);
  await tell(trx, shared, 'rejected', actor);
}

export async function answerClaim(
  trx: Knex,
  shared: Shared,
  claim: DepositPaymentRow,
  { received, amount = claim.amount }: { received: boolean; amount?: number },
  actor: Actor,
): Promise<void> {
  if (claim.status === (received ? 'received' : 'rejected')) return;
  if (claim.status !== 'claimed')
    // Not translated: only the desk answers a claim.
    throw conflict('wrong_status', `This payment is already marked as ${claim.status}`);
  if (!received) return reject(trx, shared, claim, actor);
  await claim.$query(trx).patch({ status: 'received', amount });
  await receive(trx, shared, claim, actor);
}
