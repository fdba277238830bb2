import { type Deposit, isoOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { displayPhone } from '../../platform/phone';
import { totalOf } from '../../platform/total-of';
import { advancesOn } from '../sales';
import { cutoffOf, type VisitRow } from '../visits';
import { DepositPaymentRow, DepositRefundRow, type DepositRow } from './deposit-rows';
import { heldOn } from './ledger';
import { loadDeposit } from './load';

export const mayKeep = ({ status, cancelled_late }: Pick<VisitRow, 'status' | 'cancelled_late'>): boolean =>
  status === 'no_show' || (status === 'cancelled' && Boolean(cancelled_late));

/** A link is made once, so one that has been closed cannot be offered again. */
export function canPayOnline({ by_gateway, status, link_id, check_at }: DepositRow): boolean {
  return by_gateway && status === 'awaited' && (link_id === null || check_at !== null);
}

type Outcome = Pick<Deposit, 'owed' | 'returned' | 'forfeit' | 'kept'>;

/** What became of the advances of visits that did not take place. */
async function outcomeOf(db: Knex, visits: VisitRow[]): Promise<Outcome> {
  const outcome = { owed: 0, returned: 0, forfeit: 0, kept: 0 };
  for (const visit of visits.filter(({ status }) => status === 'cancelled' || status === 'no_show')) {
    const entries = await advancesOn(db, [visit.id]);
    outcome[mayKeep(visit) ? 'forfeit' : 'owed'] += await heldOn(db, visit);
    outcome.returned -= totalOf(entries.filter(({ kind, gateway }) => kind === 'refund' && !gateway));
    outcome.kept += visit.billed ?? 0;
  }
  return outcome;
}

export async function presentDeposit(db: Knex, deposit_id: number): Promise<Deposit> {
  const { deposit, visits } = await loadDeposit(db, deposit_id);
  const [{ salon }] = visits;
  const refunds = await DepositRefundRow.query(db).where({ deposit_id });
  const refunded = (status: DepositRefundRow['status']): number =>
    totalOf(refunds.filter((refund) => refund.status === status));
  const outcome = await outcomeOf(db, deposit.status === 'paid' ? visits : []);
  return {
    ...deposit,
    ...outcome,
    due_at: deposit.due_at === null ? null : isoOf(deposit.due_at),
    refundable_until: isoOf(Math.min(...visits.map(cutoffOf))),
    can_pay_online: canPayOnline(deposit),
    payments: await DepositPaymentRow.query(db).where({ deposit_id }).orderBy('id'),
    owed: outcome.owed + refunded('listed'),
    refunding: refunded('sending'),
    returned: outcome.returned + refunded('done'),
    salon: { ...salon, phone_display: displayPhone(salon.phone) },
    visits: visits.map(({ id, starts_at, status, deposit_amount }) => ({
      id,
      date: isoOf(starts_at),
      status,
      amount: deposit_amount ?? 0,
    })),
  };
}
