import {
  addDays,
  dayOf,
  formatDate,
  grantTrial,
  instantAt,
  isoOf,
  listAdminInvoices,
  markInvoicePaid,
} from '@nikhaar/contract';
import { pageOf } from '../../platform/db/page';
import { transact } from '../../platform/db/transaction';
import { handle, type Route } from '../../platform/http/handle';
import { tellOfPremium } from '../notifications';
import {
  findPremiumInvoice,
  findSalon,
  monthAfter,
  PremiumInvoiceRow,
  presentPremiumInvoice,
} from '../salon';
import { recordAction } from './actions';
import { issueTaxInvoice } from './premium-tax-invoice';

export const adminBillingRoutes: Route[] = [
  handle(listAdminInvoices, ({ db, query }) => {
    const invoices = PremiumInvoiceRow.query(db)
      .join('salons', 'salons.id', 'salon_id')
      .select('invoices.*', 'salons.name as salon_name')
      .where('invoices.status', query.status)
      .orderBy('invoices.id', query.status === 'open' ? 'asc' : 'desc');
    return pageOf(invoices, query, (invoice) => ({
      ...presentPremiumInvoice(invoice),
      salon_name: invoice.salon_name,
    }));
  }),

  // A withdrawn invoice can be marked too: the owner may have paid it first.
  handle(markInvoicePaid, async ({ db, config, user, params, now }) => {
    const { salon_id } = await findPremiumInvoice(db, params.id);
    return transact(db, { salonId: salon_id }, async (trx) => {
      const invoice = await findPremiumInvoice(trx, params.id);
      if (invoice.period_ends_at !== null) return presentPremiumInvoice(invoice);

      const salon = await findSalon(trx, salon_id);
      const period_starts_at = Math.max(now, salon.premium_until ?? now);
      const period_ends_at = monthAfter(period_starts_at);
      const { operatorTax } = config;
      const tax_invoice = operatorTax
        ? await issueTaxInvoice(trx, operatorTax, { salon, invoice }, now)
        : null;
      await invoice
        .$query(trx)
        .patch({ status: 'paid', paid_at: now, period_starts_at, period_ends_at, tax_invoice });
      await salon.$query(trx).patch({ premium_until: period_ends_at });

      const paid = presentPremiumInvoice(invoice);
      await recordAction(
        trx,
        { user, params: salon, body: { reason: paid.number }, now },
        'mark_paid',
        'salon',
      );
      await tellOfPremium(trx, salon, paid, now);
      return paid;
    });
  }),

  handle(grantTrial, ({ db, user, params, body, now }) =>
    transact(db, { salonId: params.id }, async (trx) => {
      const salon = await findSalon(trx, params.id);
      // It ends with a day, not some hours from now, so that granting it twice adds nothing.
      const ends = instantAt(addDays(dayOf(now), body.days + 1)) - 1;
      const starts = Math.max(now, salon.premium_until ?? now);
      if (ends <= starts) return { premium_until: isoOf(starts) };

      await PremiumInvoiceRow.query(trx).insert({
        salon_id: salon.id,
        status: 'trial',
        amount: 0,
        period_starts_at: starts,
        period_ends_at: ends,
        created_at: now,
      });
      await salon.$query(trx).patch({ premium_until: ends });
      await recordAction(
        trx,
        { user, params, body: { reason: `Until ${formatDate(ends)}` }, now },
        'grant_trial',
        'salon',
      );
      await tellOfPremium(trx, salon, null, now);
      return { premium_until: isoOf(ends) };
    }),
  ),
];
