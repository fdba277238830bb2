import { sumOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { groupBy } from '../../platform/group-by';
import { totalOf } from '../../platform/total-of';
import type { VisitRow } from '../visits';
import { CreditNoteRow, DueEntryRow, PaymentRow, SaleLineRow, type SaleRow } from './sale-rows';

/** A sale with everything that has happened to it since. */
export interface Statement {
  sale: SaleRow;
  /** As issued. */
  lines: SaleLineRow[];
  /** The negative copies that its credit notes made. */
  refundLines: SaleLineRow[];
  notes: CreditNoteRow[];
  /** With the advances of its visits, while it stands. */
  payments: PaymentRow[];
  dues: DueEntryRow[];
  visitIds: number[];
}

/** What was paid ahead for visits, and what was given back of that. */
export function advancesOn(db: Knex, visitIds: number[]): PromiseLike<PaymentRow[]> {
  return PaymentRow.query(db).whereIn('appointment_id', visitIds).whereNull('sale_id').orderBy('id');
}

export async function statementOf(db: Knex, sale: SaleRow): Promise<Statement> {
  const own = { sale_id: sale.id };
  const all = await SaleLineRow.query(db).where(own).orderBy('id');
  const lines = all.filter(({ entry }) => entry === 'sale');
  const visitIds = [...new Set(lines.flatMap(({ appointment_id }) => appointment_id ?? []))];
  const advances = sale.voided_at || visitIds.length === 0 ? [] : await advancesOn(db, visitIds);
  return {
    sale,
    lines,
    refundLines: all.filter(({ entry }) => entry === 'refund'),
    notes: await CreditNoteRow.query(db).where(own).orderBy('id'),
    payments: [...advances, ...(await PaymentRow.query(db).where(own))].sort((a, b) => a.id - b.id),
    dues: await DueEntryRow.query(db).where(own).orderBy('id'),
    visitIds,
  };
}

/** How much of one of a line's figures its refunds have taken back. */
export function refundedOf(
  { refundLines }: Statement,
  line: SaleLineRow,
  figure: 'total' | 'credit' | 'quantity',
): number {
  return sumOf(refundLines.filter(({ position }) => position === line.position).map((each) => -each[figure]));
}

export const dueOf = ({ dues }: Statement): number => totalOf(dues);

export function writtenOffOf({ dues }: Statement): number {
  return sumOf(dues.filter(({ kind }) => kind === 'written_off').map(({ amount }) => -amount));
}

/** The kinds of payment that go towards takings. */
export const TAKINGS_KINDS: readonly PaymentRow['kind'][] = [
  'advance',
  'payment',
  'package_sale',
  'due_payment',
  'refund',
];

interface Held {
  money: number;
  cards: { gift_card_id: number; amount: number }[];
  wallets: { client_package_id: number; amount: number }[];
}

/** What the salon holds for the bill in money, and from each gift card and wallet. */
export function heldFor({ payments }: Statement): Held {
  const paid = payments.filter(({ kind }) => TAKINGS_KINDS.includes(kind));
  const totalsBy = (key: 'gift_card_id' | 'client_package_id', method: string): [number, number][] =>
    [
      ...groupBy(
        paid.filter((each) => each.method === method),
        (each) => each[key] as number,
      ),
    ].map(([id, own]) => [id, totalOf(own)]);
  return {
    money: totalOf(paid.filter(({ method }) => method !== 'gift_card' && method !== 'wallet')),
    cards: totalsBy('gift_card_id', 'gift_card').map(([gift_card_id, amount]) => ({ gift_card_id, amount })),
    wallets: totalsBy('client_package_id', 'wallet').map(([client_package_id, amount]) => ({
      client_package_id,
      amount,
    })),
  };
}

/** The lines that stand billed for each of these visits that is completed. */
export async function billedLinesOf(
  db: Knex,
  visits: VisitRow[],
): Promise<Map<number | null, SaleLineRow[]>> {
  const saleIds = visits.flatMap(({ status, sale_id }) => (status === 'completed' && sale_id) || []);
  const lines = await SaleLineRow.query(db).whereIn('sale_id', saleIds).where('entry', 'sale').orderBy('id');
  return groupBy(lines, ({ appointment_id }) => appointment_id);
}

/** Whether a payment's method can be put right, given the ids of those that have been. */
export function isCorrectable(
  payment: PaymentRow,
  corrected: ReadonlySet<number | null>,
  isVoid: boolean,
): boolean {
  const isMoney = ['cash', 'card', 'upi', 'unrecorded'].includes(payment.method);
  const isDrawers = ['cash_in', 'cash_out', 'counted'].includes(payment.kind);
  return (
    isMoney && !isDrawers && !isVoid && !payment.reversal && !payment.gateway && !corrected.has(payment.id)
  );
}
