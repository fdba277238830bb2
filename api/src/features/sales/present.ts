import {
  type CreditNote,
  dayOf,
  isoOf,
  type Sale,
  type SaleDocument,
  sumOf,
  type Tax,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { printedCode } from '../../platform/code';
import { totalOf } from '../../platform/total-of';
import { GiftCardRow } from '../prepaid';
import type { CreditNoteRow, SaleLineRow, SaleRow } from './sale-rows';
import {
  dueOf,
  heldFor,
  isCorrectable,
  refundedOf,
  type Statement,
  statementOf,
  writtenOffOf,
} from './statement';

function taxOf(lines: readonly Pick<SaleLineRow, 'total' | 'cgst_paise'>[]): Tax {
  const half = sumOf(lines.map(({ cgst_paise }) => cgst_paise));
  const paise = 100 * sumOf(lines.map(({ total }) => total));
  return { taxable_paise: paise - 2 * half, cgst_paise: half, sgst_paise: half };
}

export function presentCreditNote({ sale, lines, refundLines }: Statement, note: CreditNoteRow): CreditNote {
  const own = refundLines
    .filter(({ credit_note_id }) => credit_note_id === note.id)
    .map((line) => ({
      ...line,
      line_id: (lines[line.position] as SaleLineRow).id,
      quantity: -line.quantity,
      total: -line.total,
      credit: -line.credit,
      cgst_paise: -line.cgst_paise,
    }));
  return {
    ...note,
    ...taxOf(own),
    sale_number: sale.number,
    issued_at: isoOf(note.created_at),
    lines: own.map((line) => ({ ...line, ...taxOf([line]) })),
    credit: sumOf(own.map(({ credit }) => credit)),
  };
}

async function presentPayments(db: Knex, { sale, payments }: Statement): Promise<SaleDocument['payments']> {
  const tipped = payments.flatMap(({ staff_id }) => staff_id ?? []);
  const members = tipped.length > 0 ? await db('staff').select('id', 'name').whereIn('id', tipped) : [];
  const corrected = new Set(payments.map(({ corrects_id }) => corrects_id));
  return payments.map((payment) => ({
    ...payment,
    staff_name: members.find(({ id }) => id === payment.staff_id)?.name ?? null,
    can_correct: isCorrectable(payment, corrected, sale.voided_at !== null),
    created_at: isoOf(payment.created_at),
  }));
}

/** A gift card's code spends it, so a link that gets passed on must not hold one. */
export async function presentDocument(
  db: Knex,
  statement: Statement,
  reader: 'salon' | 'customer',
): Promise<SaleDocument> {
  const { sale, lines, notes } = statement;
  const cardIds = lines.flatMap(({ gift_card_id }) => gift_card_id ?? []);
  const cards = cardIds.length > 0 ? await GiftCardRow.query(db).findByIds(cardIds).orderBy('id') : [];
  return {
    ...sale,
    ...taxOf(lines),
    issued_at: isoOf(sale.created_at),
    voided_at: sale.voided_at === null ? null : isoOf(sale.voided_at),
    lines: lines.map((line) => ({
      ...line,
      ...taxOf([line]),
      refunded: refundedOf(statement, line, 'total'),
      returned: refundedOf(statement, line, 'quantity'),
    })),
    packages: sale.packages ?? [],
    due_at_issue: sale.due,
    due: dueOf(statement),
    written_off: writtenOffOf(statement),
    payments: await presentPayments(db, statement),
    credit_notes: notes.map((note) => presentCreditNote(statement, note)),
    gift_cards: cards.map(({ id, code, expires_at }) => ({
      id,
      code: reader === 'salon' ? printedCode(code) : null,
      expires_at: isoOf(expires_at),
    })),
  };
}

export async function presentSale(db: Knex, sale: SaleRow, now: number): Promise<Sale> {
  const statement = await statementOf(db, sale);
  const { money, cards, wallets } = heldFor(statement);
  const client = await db('clients').where('id', sale.client_id).first('phone');
  const seller = await db('users').where('id', sale.sold_by).first('name');
  return {
    ...(await presentDocument(db, statement, 'salon')),
    salon_id: sale.salon_id,
    client_id: sale.client_id,
    client_phone: client?.phone ?? null,
    appointment_ids: statement.visitIds,
    sold_by: seller?.name ?? null,
    dues_paid: sale.dues_paid,
    refundable: { money, gift_card: totalOf(cards), wallet: totalOf(wallets) },
    can_void: !sale.voided_at && statement.notes.length === 0 && dayOf(sale.created_at) === dayOf(now),
  };
}
