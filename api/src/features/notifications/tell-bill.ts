import { DAY_MS, formatRupees, inLanguage, paths } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { queueOn } from '../../platform/outbox/queue';
import { type LinesStored, linkTokenOf, SaleRow } from '../sales';
import { ClientRow, isPremium, SalonRow } from '../salon';
import { contactOf } from './recipient';
import { typedName } from './sms-variables';

/** Sends a bill's private link to a client who has agreed to WhatsApp. Nobody else is sent one unasked. */
export async function tellOfBill(trx: Knex, { saleId }: LinesStored): Promise<void> {
  const sale = await SaleRow.query(trx).findById(saleId).throwIfNotFound();
  const { client_id, tenders, created_at: now } = sale;
  // A visit that was only marked as completed has a bill that nobody drew up.
  if (!client_id || tenders.some(({ method }) => method === 'unrecorded')) return;
  const salon = await SalonRow.query(trx).findById(sale.salon_id).throwIfNotFound();
  if (!isPremium(salon, now)) return;

  const client = await ClientRow.query(trx).findById(client_id).throwIfNotFound();
  const booked = await trx('appointments')
    .whereIn('id', trx('sale_lines').select('appointment_id').where('sale_id', saleId))
    .where({ client_id })
    .orderBy('id')
    .first('customer_id');
  const userId = booked?.customer_id ?? null;
  const { phone, whatsapp, language } = await contactOf(trx, { customer_id: userId, client });
  if (!whatsapp) return;

  const token = await linkTokenOf(trx, sale);
  const linked = { variables: { salon: typedName(salon) }, path: paths.billFromSms(token) };
  const fallback = phone ? { template: 'bill', variables: {}, linked, language } : undefined;
  const values = [salon.name, formatRupees(sale.total)];
  await queueOn(
    trx,
    'whatsapp',
    { kind: 'bill', to: whatsapp, userId, uselessAt: now + DAY_MS, fallback },
    { template: 'bill', language, values, path: inLanguage(language, paths.sharedBill(token)) },
    now,
  );
}
