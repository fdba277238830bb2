import { type DepositTasks, isoOf, sumOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { sumIn } from '../../platform/db/sums';
import type { VisitRow } from '../visits';
import { DepositPaymentRow, DepositRefundRow } from './deposit-rows';
import { heldOn } from './ledger';
import { loadDeposit, type Shared } from './load';
import { mayKeep } from './present';
import { roomsOf } from './receive';
import { gatewayPartOf } from './return-money';

/** Of each kind. Later ones appear as these are dealt with. */
const MOST_SHOWN = 50;

type Task = Omit<DepositTasks['held'][number], 'amount' | 'may_keep' | 'is_no_show'>;

function taskOf({ deposit, visits }: Shared, payment?: DepositPaymentRow, visit: VisitRow = visits[0]): Task {
  return {
    code: deposit.code,
    appointment_id: visit.id,
    date: isoOf(visit.starts_at),
    client_name: visit.client_name,
    client_phone: visit.client.phone,
    reference: payment?.reference ?? '',
    by_gateway: payment?.by_gateway ?? false,
  };
}

/** The advances of the salon's visits whose deposits were paid, and that no bill has taken. */
function unbilledAdvances(db: Knex, salon_id: number): Knex.QueryBuilder {
  return db('deposits')
    .join('appointments as visit', 'visit.deposit_id', 'deposits.id')
    .join('payments', 'payments.appointment_id', 'visit.id')
    .where({ 'deposits.salon_id': salon_id, 'deposits.status': 'paid' })
    .where({ 'visit.sale_id': null, 'payments.sale_id': null });
}

/** Read from the day book, so that it is right however the desk refunds or keeps an advance. */
async function heldAt(db: Knex, salon_id: number): Promise<DepositTasks['held']> {
  const found: { id: number; deposit_id: number }[] = await unbilledAdvances(db, salon_id)
    .select('visit.id', 'visit.deposit_id')
    .whereIn('visit.status', ['cancelled', 'no_show'])
    .groupBy('visit.id', 'visit.deposit_id')
    .havingRaw('sum(payments.amount) > 0')
    .orderBy('visit.id')
    .limit(MOST_SHOWN);
  const held: DepositTasks['held'] = [];
  for (const { id, deposit_id } of found) {
    const shared = await loadDeposit(db, deposit_id);
    const visit = shared.visits.find((each) => each.id === id) as VisitRow;
    const payment = await DepositPaymentRow.query(db)
      .orderBy('id')
      .findOne({ deposit_id, status: 'received' });
    held.push({
      ...taskOf(shared, payment, visit),
      by_gateway: Boolean(await gatewayPartOf(db, shared, visit)),
      amount: await heldOn(db, visit),
      may_keep: mayKeep(visit),
      is_no_show: visit.status === 'no_show',
    });
  }
  return held;
}

export async function tasksAt(db: Knex, salon_id: number): Promise<DepositTasks> {
  const tasks: DepositTasks = { claims: [], held: await heldAt(db, salon_id), refunds: [] };
  const claims = DepositPaymentRow.query(db).where({ salon_id, status: 'claimed' });
  for (const claim of await claims.orderBy('id').limit(MOST_SHOWN)) {
    const shared = await loadDeposit(db, claim.deposit_id);
    const is_wanted = sumOf(await roomsOf(db, shared)) > 0;
    tasks.claims.push({ ...claim, ...taskOf(shared, claim), is_wanted, created_at: isoOf(claim.created_at) });
  }
  const refunds = DepositRefundRow.query(db).where({ salon_id, status: 'listed' });
  for (const refund of await refunds.orderBy('id').limit(MOST_SHOWN)) {
    const payment = await DepositPaymentRow.query(db).findById(refund.deposit_payment_id);
    tasks.refunds.push({ ...refund, ...taskOf(await loadDeposit(db, refund.deposit_id), payment) });
  }
  return tasks;
}

/** Customers' money that a salon holds from deposits. */
export async function depositsHeldBy(db: Knex, salon_id: number): Promise<number> {
  const listed = await sumIn(db(DepositRefundRow.tableName).where({ salon_id, status: 'listed' }), 'amount');
  return listed + (await sumIn(unbilledAdvances(db, salon_id), 'payments.amount'));
}
