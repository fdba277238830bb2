import { type BookEntry, ENTRY_KINDS, isoOf } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { isCorrectable, type PaymentRow } from '../sales';

export const isHandWritten = ({ kind }: Pick<PaymentRow, 'kind'>): boolean =>
  ENTRY_KINDS.some((each) => each === kind);

/** Salaries, and what is paid from the bank. */
export const isOwners = ({ kind, method }: Pick<PaymentRow, 'kind' | 'method'>): boolean =>
  kind === 'salary' || method === 'bank';

type Named = PaymentRow &
  Pick<BookEntry, 'number' | 'client_name' | 'staff_name'> & { taker: string; voided_at: number | null };

/** Runs a query on `payments`, and names whom and what each is for. */
export async function readEntries(
  db: Knex,
  payments: Knex.QueryBuilder,
  isOwner: boolean,
): Promise<BookEntry[]> {
  const rows: Named[] = await payments
    .leftJoin('sales', 'sales.id', 'payments.sale_id')
    .leftJoin('credit_notes as note', 'note.id', 'payments.credit_note_id')
    .leftJoin('appointments as visit', 'visit.id', 'payments.appointment_id')
    .leftJoin('clients', 'clients.id', 'payments.client_id')
    .leftJoin('staff', 'staff.id', 'payments.staff_id')
    .join('users', 'users.id', 'payments.taken_by')
    .select('payments.*', 'sales.voided_at', 'staff.name as staff_name', 'users.name as taker')
    .select(db.raw('coalesce(note.number, sales.number) as number'))
    .select(db.raw('coalesce(sales.client_name, visit.client_name, clients.name) as client_name'));
  const ids = rows.map(({ id }) => id);
  const corrected = new Set<number>(await db('payments').whereIn('corrects_id', ids).pluck('corrects_id'));

  return rows.map((row) => {
    const mayChange = isOwner || !isOwners(row);
    // The drawer has to add up for the desk, which need not learn who earns what.
    const unnamed = !mayChange && { staff_id: null, staff_name: null, note: null };
    return {
      ...row,
      ...unnamed,
      reversal: Boolean(row.reversal),
      taken_by: row.gateway ?? row.taker,
      can_correct: mayChange && isCorrectable(row, corrected, row.voided_at !== null),
      can_reverse: mayChange && isHandWritten(row) && !row.reversal && !corrected.has(row.id),
      created_at: isoOf(row.created_at),
    };
  });
}

export async function readEntry(db: Knex, id: number, isOwner: boolean): Promise<BookEntry> {
  return (await readEntries(db, db('payments').where('payments.id', id), isOwner))[0] as BookEntry;
}
