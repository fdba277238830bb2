import { dayOf, type ImportedService, type ImportReport, serviceFields, withTax } from '@nikhaar/contract';
import type { Knex } from 'knex';
import * as z from 'zod/mini';
import { serviceRatesOn } from '../../tax';
import { byLine } from '../report';

type Report = ImportReport<ImportedService>;

/** A rate card that was written before tax, at the prices that a client pays. */
export async function withServiceTax(db: Knex, salonId: number, read: Report, now: number): Promise<Report> {
  const { gst_rate } = (await serviceRatesOn(db, salonId, dayOf(now)))();
  const rows: ImportedService[] = [];
  const errors: Report['errors'] = [];
  for (const row of read.rows) {
    const { line, part, name, price } = row;
    const { data, error } = z.safeParse(serviceFields.shape.price, withTax(price, gst_rate));
    if (data) {
      rows.push({ ...row, price: data, price_before_tax: price });
    } else {
      const message = `${error?.issues[0]?.message}, with GST`;
      errors.push({ line, part, message, fields: ['price'], values: { name, price: String(price) } });
    }
  }
  return { ...read, rows, errors: byLine(read.errors, errors) };
}
