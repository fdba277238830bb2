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
      invoices: invoices.map(presentPremiumInvoice),
    };
  }),

  handle(requestInvoice, ({ params, now, ...scope }) =>
    changeSalon(scope, params.id, async (trx, salon) => {
      if (salon.listing_status !== 'approved') {
        throw conflict('not_listed', 'Premium is for listed salons, and this one is not listed');
      }
      const open = { salon_id: salon.id, status: 'open' } as const;
      return presentPremiumInvoice(
        (await PremiumInvoiceRow.query(trx).findOne(open)) ??
          (await PremiumInvoiceRow.query(trx).insertAndFetch({
            ...open,
            amount: PREMIUM_RUPEES,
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
