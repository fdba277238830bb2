// Every payment ends here, however the salon heard of it. The caller holds the deposit's locks.
import { OPEN_STATUSES, spread, sumOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Actor } from '../identity';
import { changeStatus, type VisitRow } from '../visits';
import { DepositPaymentRow } from './deposit-rows';
import { heldOn, writeInBook } from './ledger';
import { type Shared, setStatus, tell } from './load';
import { sendBack } from './return-money';

async function roomOn(db: Knex, { deposit }: Shared, visit: VisitRow): Promise<number> {
  if (deposit.status === 'paid' || !OPEN_STATUSES.includes(visit.status)) return 0;
  return Math.max(0, Math.min(visit.deposit_amount ?? 0, visit.total_price - (await heldOn(db, visit))));
}

/** How much of the deposit each of its visits can still take as an advance. */
export async function roomsOf(db: Knex, shared: Shared): Promise<number[]> {
  const rooms: number[] = [];
  for (const visit of shared.visits) rooms.push(await roomOn(db, shared, visit));
  return rooms;
}

/** The desk's acceptance is its answer to the request. Otherwise the salon confirms as it always does. */
async function markPaid(trx: Knex, shared: Shared, amount: number, actor: Actor): Promise<void> {
  await setStatus(trx, shared, 'paid');
  const requests = shared.visits.filter(({ status }) => status === 'pending');
  for (const visit of requests) {
    if (actor.side === 'salon' || visit.salon.auto_confirm)
      await changeStatus(trx, visit, 'confirmed', actor);
  }
  if (requests.length > 0 && actor.side !== 'salon') await tell(trx, shared, 'paid', actor, amount);
}

/** Enters money that has arrived. What the visits cannot take, because it is late or a second payment, goes back. */
export async function receive(
  trx: Knex,
  shared: Shared,
  payment: DepositPaymentRow,
  actor: Actor,
): Promise<void> {
  const { deposit, visits } = shared;
  const { method, by_gateway } = payment;
  const rooms = await roomsOf(trx, shared);
  const taken = Math.min(payment.amount, sumOf(rooms));
  const isWanted = visits.some(({ status }) => OPEN_STATUSES.includes(status));

  for (const [at, amount] of spread(taken, rooms).entries()) {
    const visit = visits[at];
    if (amount > 0)
      await writeInBook(trx, shared, { kind: 'advance', method, amount, by_gateway, visit }, actor);
  }
  if (isWanted && deposit.status !== 'paid') await markPaid(trx, shared, payment.amount, actor);

  const amount = payment.amount - taken;
  if (amount === 0) return;
  await writeInBook(trx, shared, { kind: 'advance', method, amount, by_gateway }, actor);
  await sendBack(trx, shared, { payment, amount, reason: isWanted ? 'extra' : 'late' }, actor);
}

export interface Captured {
  id: string;
  /** Razorpay's word for it, where that is known. */
  method?: string;
}

/** The webhook, the returning browser and polling all report the same payment, and only the first counts. */
export async function receiveFromGateway(
  trx: Knex,
  shared: Shared,
  { id: reference, method }: Captured,
  actor: Actor,
): Promise<void> {
  const { id: deposit_id, salon_id, code, amount } = shared.deposit;
  await shared.deposit.$query(trx).patch({ check_at: null });
  if (await DepositPaymentRow.query(trx).findOne({ salon_id, reference })) return;

  const asked = await DepositPaymentRow.query(trx).findOne({ deposit_id, reference: code });
  if (asked?.status === 'received') {
    // The desk found it in Razorpay's dashboard first.
    await asked.$query(trx).patch({ reference });
    return;
  }
  if (asked) await asked.$query(trx).delete();
  // A link takes only its whole amount. A payment that is larger includes a fee, which the salon never gets.
  const payment = await DepositPaymentRow.query(trx).insert({
    ...{ salon_id, deposit_id, reference, amount, by_gateway: true, status: 'received' },
    method: method === 'upi' ? 'upi' : 'card',
    created_at: actor.now,
  });
  await receive(trx, shared, payment, actor);
}
