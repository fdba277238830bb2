// What a client owes is the sum of their entries, so every write here needs the salon's lock.
import { type Dues, formatRupees, isoOf, sumOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict } from '../../../platform/http/refusals';
import { type Cashier, recordMoney } from '../cashier';
import { DueEntryRow, type PaymentRow, SaleLineRow, SaleRow } from '../sale-rows';
import { carryOver } from '../totals/carry-over';

export interface Debtor {
  salon_id: number;
  client_id: number;
  /** Without it, their oldest debts come first. */
  sale_id?: number | null;
}

export async function duesOf(db: Knex, { client_id, sale_id }: Omit<Debtor, 'salon_id'>): Promise<Dues> {
  const entries: Knex.QueryBuilder = db('due_entries as entry');
  const rows: { sale_id: number | null; number: string | null; since: number; due: number }[] = await entries
    .leftJoin('sales', 'sales.id', 'entry.sale_id')
    .select('entry.sale_id', 'sales.number')
    .min({ since: 'entry.created_at' })
    .sum({ due: 'entry.amount' })
    .where({ 'entry.client_id': client_id, ...(sale_id && { 'entry.sale_id': sale_id }) })
    .groupBy('entry.sale_id', 'sales.number')
    .orderBy('entry.sale_id');
  const open = rows.filter(({ due }) => due > 0).map((row) => ({ ...row, since: isoOf(row.since) }));
  return { due: sumOf(open.map(({ due }) => due)), open };
}

/** Stores what a client owed in an earlier system, which no bill here stands behind. Returns the entry's id. */
export async function openDue(
  trx: Knex,
  debtor: Omit<Debtor, 'sale_id'>,
  amount: number,
  source: Pick<DueEntryRow, 'made_by' | 'created_at'>,
): Promise<number> {
  return (await DueEntryRow.query(trx).insert({ ...debtor, ...source, kind: 'opening', amount })).id;
}

type Reduction = Pick<DueEntryRow, 'kind' | 'amount'> & { note?: string | null; field: string };

/** Lowers debts in turn. `alongside` runs for each, before its sale's totals are brought up to date. */
async function reduceDues(
  trx: Knex,
  debtor: Debtor,
  { field, amount, ...entry }: Reduction,
  { user, now }: Cashier,
  alongside?: (sale_id: number | null, amount: number) => Promise<void>,
): Promise<void> {
  const { due, open } = await duesOf(trx, debtor);
  if (amount > due)
    throw conflict('overpaid', due ? `Only ${formatRupees(due)} is due` : 'Nothing is due', field);

  let left = amount;
  for (const { sale_id, due: most } of open) {
    const part = Math.min(left, most);
    if (part === 0) return;
    left -= part;
    await DueEntryRow.query(trx).insert({
      ...debtor,
      ...entry,
      sale_id,
      amount: -part,
      made_by: user.id,
      created_at: now,
    });
    await alongside?.(sale_id, part);
    if (sale_id) await carryOver(trx, await SaleRow.query(trx).findById(sale_id).throwIfNotFound());
  }
}

export function collectDues(
  trx: Knex,
  debtor: Debtor,
  { method, amount, field = 'amount' }: Pick<PaymentRow, 'method' | 'amount'> & { field?: string },
  cashier: Cashier,
): Promise<void> {
  return reduceDues(trx, debtor, { kind: 'paid', amount, field }, cashier, async (sale_id, part) => {
    const first = sale_id ? await SaleLineRow.query(trx).where({ sale_id }).orderBy('id').first() : undefined;
    const source = { ...debtor, sale_id, appointment_id: first?.appointment_id ?? null };
    await recordMoney(trx, { ...source, kind: 'due_payment', method, amount: part }, cashier);
  });
}

export function writeOff(
  trx: Knex,
  debtor: Debtor,
  amount: number,
  note: string | null,
  cashier: Cashier,
): Promise<void> {
  return reduceDues(trx, debtor, { kind: 'written_off', amount, note, field: 'amount' }, cashier);
}
