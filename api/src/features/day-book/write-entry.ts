import { formatRupees, type NewEntry } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, invalid } from '../../platform/http/refusals';
import { type Cashier, type PaymentRow, recordMoney } from '../sales';
import { MemberRow } from '../salon';

/** The tips that each member has earned and not been handed. */
export async function tipsOwed(db: Knex, salon_id: number): Promise<Map<number, number>> {
  const rows: { staff_id: number; owed: number }[] = await db('payments')
    .select('staff_id')
    .sum({ owed: 'amount' })
    .where({ salon_id })
    .whereIn('kind', ['tip', 'tip_payout'])
    .whereNotNull('staff_id')
    .groupBy('staff_id');
  return new Map(rows.map(({ staff_id, owed }) => [staff_id, owed]));
}

/** A member who has left may still be owed their last pay. */
async function recipientOf(
  trx: Knex,
  salon_id: number,
  { kind, staff_id, amount }: NewEntry,
): Promise<number | null> {
  const member = staff_id ? await MemberRow.query(trx).findById(staff_id).where({ salon_id }) : undefined;
  if (staff_id && !member) throw invalid('staff_id', "That person is not on this salon's team");
  if (!['tip_payout', 'salary_advance', 'salary'].includes(kind)) return null;
  if (!member) throw invalid('staff_id', 'Choose who gets the money');

  const owed =
    kind === 'tip_payout' ? Math.max(0, (await tipsOwed(trx, salon_id)).get(member.id) ?? 0) : amount;
  if (amount > owed)
    throw conflict('overpaid', `${member.name} is owed ${formatRupees(owed)} in tips`, 'amount');
  return member.id;
}

/** The caller holds the salon's lock. */
export async function writeEntry(
  trx: Knex,
  salon_id: number,
  entry: NewEntry,
  cashier: Cashier,
): Promise<PaymentRow> {
  const { kind, method, amount, category, note } = entry;
  if (kind.startsWith('cash_') && method !== 'cash')
    throw invalid('method', 'Only cash goes into or out of the drawer');
  return recordMoney(
    trx,
    {
      salon_id,
      kind,
      method,
      amount: kind === 'cash_in' ? amount : -amount,
      category: kind === 'expense' ? (category ?? 'Other') : null,
      staff_id: await recipientOf(trx, salon_id, entry),
      note,
    },
    cashier,
  );
}
