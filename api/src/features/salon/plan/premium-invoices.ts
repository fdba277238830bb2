import { addMonths, dayOf, instantAt, isoOf, type PremiumInvoice } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { notFound } from '../../../platform/http/refusals';
import { PremiumInvoiceRow } from './premium-invoice-row';

export function presentPremiumInvoice(invoice: PremiumInvoiceRow): PremiumInvoice {
  const { id, period_starts_at, period_ends_at, created_at } = invoice;
  return {
    ...invoice,
    number: `INV${String(id).padStart(5, '0')}`,
    period_starts_at: period_starts_at === null ? null : isoOf(period_starts_at),
    period_ends_at: period_ends_at === null ? null : isoOf(period_ends_at),
    created_at: isoOf(created_at),
  };
}

export async function findPremiumInvoice(db: Knex, id: number): Promise<PremiumInvoiceRow> {
  const invoice = await PremiumInvoiceRow.query(db).findById(id);
  if (!invoice) throw notFound('Invoice');
  return invoice;
}

/** The same IST date and time a month on, or that month's last day when it is shorter. */
export function monthAfter(instant: number): number {
  const day = dayOf(instant);
  return instantAt(addMonths(day, 1)) + (instant - instantAt(day));
}
