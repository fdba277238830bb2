import {
  type CreditNote,
  formatRupees,
  type Refund,
  shareOf,
  spread,
  sumOf,
  taxWithin,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { conflict, invalid } from '../../../platform/http/refusals';
import { totalOf } from '../../../platform/total-of';
import { refuseWithout } from '../../salon';
import { nextNumber, prefixOfSeries } from '../../tax';
import type { Cashier, NewMovement } from '../cashier';
import { CreditNoteRow, DueEntryRow, type SaleLineRow } from '../sale-rows';
import { dueOf, heldFor, refundedOf, type Statement, writtenOffOf } from '../statement';
import { carryOver } from '../totals/carry-over';
import { giveBack, type NegativeLine, negativeOf, takeBackLines } from './give-back';
import { refundPackages } from './packages-back';

type Asked = Refund['lines'][number];

function refuseExcess(
  statement: Statement,
  line: SaleLineRow,
  { amount, quantity }: Asked,
  field: string,
): void {
  const left = line.total - refundedOf(statement, line, 'total');
  if (amount > left) {
    throw conflict(
      'over_refunded',
      `At most ${formatRupees(left)} can be refunded for ${line.name}`,
      `${field}.amount`,
    );
  }
  if (line.kind === 'gift_card' && amount !== line.total) {
    throw invalid(`${field}.amount`, 'A gift card can be refunded only whole');
  }
  const isUntouchedAndFree =
    line.total === 0 && !statement.refundLines.some(({ position }) => position === line.position);
  const pieces = line.product_id ? (quantity ?? 0) : 0;
  if (amount === 0 && pieces === 0 && !isUntouchedAndFree)
    throw invalid(`${field}.amount`, 'Enter how much to refund');
  const out = line.quantity - refundedOf(statement, line, 'quantity');
  if (pieces > out) {
    throw conflict(
      'over_refunded',
      `At most ${out} of ${line.name} can go back into stock`,
      `${field}.quantity`,
    );
  }
}

/** Tax is worked out on all that has been refunded so far, so that refunds in parts come to exactly the line's tax. */
function refundLine(statement: Statement, asked: Asked, at: number, all: Asked[]): NegativeLine {
  const field = `lines.${at}`;
  const line = statement.lines.find(({ id }) => id === asked.id);
  if (!line) throw invalid(`${field}.id`, 'That line is not on this bill');
  if (all.findIndex(({ id }) => id === asked.id) < at)
    throw invalid(`${field}.id`, `${line.name} is listed twice`);
  refuseExcess(statement, line, asked, field);

  const before = refundedOf(statement, line, 'total');
  const halfTaxOn = (amount: number): number => taxWithin(amount, line.gst_rate ?? 0).cgst_paise;
  const [left, creditLeft] = [line.total - before, line.credit - refundedOf(statement, line, 'credit')];
  return negativeOf(line, 'refund', {
    total: asked.amount,
    quantity: line.product_id ? (asked.quantity ?? 0) : 0,
    credit: asked.amount === left ? creditLeft : shareOf(creditLeft, asked.amount, left),
    cgst_paise: halfTaxOn(before + asked.amount) - halfTaxOn(before),
  });
}

interface Destinations {
  due: number;
  written_off: number;
  payments: Omit<NewMovement, 'salon_id'>[];
}

/**
 * What was never paid is cancelled first. Money never exceeds money paid, and the rest goes back to its gift cards and
 * wallets.
 */
function destinationsOf(statement: Statement, lines: NegativeLine[], method: Refund['method']): Destinations {
  const amountOf = (kind?: string): number =>
    sumOf(lines.filter((line) => line.kind === (kind ?? line.kind)).map(({ total }) => -total));
  const storedValue = amountOf('gift_card') + amountOf('wallet');
  let left = amountOf() - storedValue;
  function take(most: number): number {
    const amount = Math.min(left, most);
    left -= amount;
    return amount;
  }

  const held = heldFor(statement);
  const isInMoney = method !== 'gift_card' && method !== 'wallet';
  const cards = held.cards.map((card) => ({ ...card, method: 'gift_card' as const }));
  const wallets = held.wallets.map((wallet) => ({ ...wallet, method: 'wallet' as const }));
  const toCards = (): Destinations['payments'] =>
    cards.map((card) => ({ ...card, kind: 'refund', amount: -take(card.amount) }));
  // Every line had its share of each wallet's bonus, so each wallet gets its share back.
  function toWallets(): Destinations['payments'] {
    const shares = spread(
      take(totalOf(wallets)),
      wallets.map(({ amount }) => amount),
    );
    return wallets.map((wallet, at) => ({ ...wallet, kind: 'refund', amount: -(shares[at] as number) }));
  }
  const unpaid = { due: take(dueOf(statement)), written_off: take(writtenOffOf(statement)) };
  const payments: Destinations['payments'] = [
    { kind: 'refund', method, amount: isInMoney ? -take(held.money) : 0 },
    ...(method === 'wallet' ? [...toWallets(), ...toCards()] : [...toCards(), ...toWallets()]),
    { kind: 'gift_card_sale', method, amount: -amountOf('gift_card') },
    { kind: 'wallet_sale', method, amount: -amountOf('wallet') },
  ];
  if (left > 0 || (!isInMoney && storedValue > 0)) {
    const sources = method === 'wallet' ? 'Wallets' : 'Gift cards';
    const paid = formatRupees(totalOf(method === 'wallet' ? wallets : cards));
    throw conflict(
      'over_refunded',
      `${sources} paid only ${paid} of this bill. Refund the rest in money`,
      'method',
    );
  }
  return { ...unpaid, payments: payments.filter(({ amount }) => amount !== 0) };
}

function returnedOf({ due, written_off, payments }: Destinations): CreditNote['returned'] {
  const paid = [...new Set(payments.map(({ method }) => method))].map((method) => ({
    method,
    amount: -totalOf(payments.filter((each) => each.method === method)),
  }));
  return [{ method: 'due', amount: due }, { method: 'written_off', amount: written_off }, ...paid].filter(
    ({ amount }) => amount > 0,
  );
}

/** The caller holds the salon's lock. */
export async function refund(
  trx: Knex,
  statement: Statement,
  asked: Refund,
  cashier: Cashier,
): Promise<CreditNoteRow> {
  const { sale } = statement;
  const { salon_id, id: sale_id } = sale;
  const { user, now } = cashier;
  await refuseWithout(trx, 'may_refund', salon_id, user);
  if (sale.voided_at) throw conflict('wrong_status', 'This bill is void, so there is nothing to refund');
  const lines = asked.lines.map((line, at, all) => refundLine(statement, line, at, all));
  const to = destinationsOf(statement, lines, asked.method);

  const note = await CreditNoteRow.query(trx).insertAndFetch({
    ...(await nextNumber(trx, 'credit_notes', { salon_id, prefix: prefixOfSeries(sale.series) }, now)),
    salon_id,
    sale_id,
    total: totalOf(asked.lines),
    returned: returnedOf(to),
    reason: asked.reason ?? null,
    given_by: user.id,
    created_at: now,
  });
  const credit_note_id = note.id;
  await refundPackages(trx, statement, asked.lines, to.payments, cashier);
  await takeBackLines(
    trx,
    statement,
    lines.map((line) => ({ ...line, credit_note_id })),
    cashier,
  );
  await giveBack(
    trx,
    statement,
    to.payments.map((payment) => ({ ...payment, credit_note_id })),
    cashier,
  );

  const entry = { salon_id, sale_id, client_id: sale.client_id as number, made_by: user.id, created_at: now };
  if (to.written_off)
    await DueEntryRow.query(trx).insert({ ...entry, kind: 'written_off', amount: to.written_off });
  const cancelled = to.due + to.written_off;
  if (cancelled) await DueEntryRow.query(trx).insert({ ...entry, kind: 'refunded', amount: -cancelled });
  await carryOver(trx, sale);
  return note;
}
