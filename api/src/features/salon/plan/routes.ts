import { getBilling, isoOf, PREMIUM_RUPEES, requestInvoice, withdrawInvoice } from '@nikhaar/contract';
import { handle, type Route } from '../../../platform/http/handle';
import { conflict } from '../../../platform/http/refusals';
import { changeSalon, salonFor } from '../access/access';
import { isPremium } from './premium';
import { PremiumInvoiceRow } from './premium-invoice-row';
import { findPremiumInvoice, presentPremiumInvoice } from './premium-invoices';

export const billingRoutes: Route[] = [
  handle(getBilling, async ({ db, config, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const invoices = await PremiumInvoiceRow.query(db).where('salon_id', salon.id).orderBy('id', 'desc');
    return {
      premium: isPremium(salon, now),
      premium_until: salon.premium_until === null ? null : isoOf(salon.premium_until),
      operator_upi_id: config.operatorUpiId ?? null,
      charges_gst: config.operatorTax !== undefined,
      invoices: invoices.map(presentPremiumInvoice),
    };
  }),

  handle(requestInvoice, ({ params, query, now, ...scope }) =>
    changeSalon(scope, params.id, async (trx, salon) => {
      if (salon.listing_status !== 'approved') {
        throw conflict('not_listed', 'Premium is for listed salons, and this one is not listed');
      }
      const invoices = () => PremiumInvoiceRow.query(trx).where('salon_id', salon.id);
      const state_code =
        query.state ??
        (await invoices().whereNotNull('state_code').orderBy('id', 'desc').first())?.state_code ??
        null;
      const open = await invoices().findOne({ status: 'open' });
      return presentPremiumInvoice(
        await (open?.$query(trx).patchAndFetch({ state_code }) ??
          PremiumInvoiceRow.query(trx).insertAndFetch({
            salon_id: salon.id,
            status: 'open',
            amount: PREMIUM_RUPEES,
            state_code,
            created_at: now,
          })),
      );
    }),
  ),

  handle(withdrawInvoice, async ({ params, ...scope }) => {
    const { salon_id } = await findPremiumInvoice(scope.db, params.id);
    await changeSalon(scope, salon_id, async (trx) => {
      const invoice = await findPremiumInvoice(trx, params.id);
      if (invoice.period_ends_at !== null) throw conflict('already_paid', 'This invoice is already settled');
      await invoice.$query(trx).patch({ status: 'withdrawn' });
    });
  }),
];
