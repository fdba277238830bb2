import {
  formatPostalAddress,
  isoOf,
  type PremiumTaxInvoice,
  stateOfGstin,
  taxWithin,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { OperatorTax } from '../../platform/config/config';
import type { PremiumInvoiceRow, SalonRow } from '../salon';
import { numbered, registrationOf, seriesOf } from '../tax';

const PREMIUM_GST_RATE = 18;

/** Salons have separate locks, so it is the lock on this row that keeps the operator's numbers consecutive. */
async function takeNumber(trx: Knex, prefix: string, now: number): Promise<string> {
  const series = seriesOf('sales', prefix, now);
  await trx('premium_series')
    .insert({ series, serial: 1 })
    .onConflict('series')
    .merge({ serial: trx.raw('?? + 1', ['premium_series.serial']) });
  return numbered(series, (await trx('premium_series').where({ series }).first()).serial).number;
}

/** The tax invoice for a payment, as things stand at that moment. The price includes the tax. */
export async function issueTaxInvoice(
  trx: Knex,
  { prefix, sac, ...supplier }: OperatorTax,
  { salon, invoice }: { salon: SalonRow; invoice: PremiumInvoiceRow },
  now: number,
): Promise<PremiumTaxInvoice> {
  const { scheme, gstin, legal_name } = await registrationOf(trx, salon.id);
  const address = formatPostalAddress(salon);
  const buyer =
    scheme !== 'none' && legal_name
      ? { name: legal_name, address, gstin }
      : { name: salon.name, address, gstin: null };
  const place = stateOfGstin(buyer.gstin ?? invoice.state_code ?? supplier.gstin);

  const igst_paise = Math.round((invoice.amount * 100 * PREMIUM_GST_RATE) / (100 + PREMIUM_GST_RATE));
  const tax =
    place === stateOfGstin(supplier.gstin)
      ? { ...taxWithin(invoice.amount, PREMIUM_GST_RATE), igst_paise: 0 }
      : { taxable_paise: invoice.amount * 100 - igst_paise, cgst_paise: 0, sgst_paise: 0, igst_paise };

  return {
    number: await takeNumber(trx, prefix, now),
    issued_at: isoOf(now),
    supplier,
    buyer,
    place_of_supply: place,
    sac,
    gst_rate: PREMIUM_GST_RATE,
    ...tax,
  };
}
