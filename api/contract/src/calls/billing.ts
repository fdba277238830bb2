import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, oneOf, paging, wholeNumber } from '../fields';

export const PREMIUM_INVOICE_STATUSES = ['open', 'paid', 'trial', 'withdrawn'] as const;

const premiumInvoice = z.object({
  id: z.int(),
  /** Also the note on the UPI payment, by which an admin matches the two. */
  number: z.string(),
  salon_id: z.int(),
  status: z.enum(PREMIUM_INVOICE_STATUSES),
  amount: z.int(),
  /** Null until it is paid, since the month starts then. */
  period_starts_at: z.nullable(z.string()),
  period_ends_at: z.nullable(z.string()),
  created_at: z.string(),
});
export type PremiumInvoice = z.output<typeof premiumInvoice>;

const billing = z.object({
  premium: z.boolean(),
  /** When Premium ends, or last ended. */
  premium_until: z.nullable(z.string()),
  /** Null when the operator has not set one. */
  operator_upi_id: z.nullable(z.string()),
  invoices: z.array(premiumInvoice),
});
export type Billing = z.output<typeof billing>;

export const getBilling = defineCall({
  method: 'GET',
  path: '/api/salons/:id/billing',
  summary: "A salon's plan, and its invoices, latest first",
  access: ['salon_owner'],
  reads: ['premium', 'salons'],
  params: byId,
  output: billing,
});

export const requestInvoice = defineCall({
  method: 'POST',
  path: '/api/salons/:id/invoices',
  summary: 'The open invoice for a month of Premium, issued if there is none',
  access: ['salon_owner'],
  changes: ['premium'],
  params: byId,
  output: premiumInvoice,
});

export const withdrawInvoice = defineCall({
  method: 'DELETE',
  path: '/api/invoices/:id',
  summary: 'Withdraw an invoice that has not been paid',
  access: ['salon_owner'],
  changes: ['premium'],
  params: byId,
});

const adminPremiumInvoice = z.extend(premiumInvoice, { salon_name: z.string() });
export type AdminPremiumInvoice = z.output<typeof adminPremiumInvoice>;

export const listAdminInvoices = defineCall({
  method: 'GET',
  path: '/api/admin/invoices',
  summary: 'Invoices of one status. Open ones come oldest first',
  access: ['admin'],
  reads: ['admin', 'premium'],
  query: z.object({ status: z._default(oneOf('Status', PREMIUM_INVOICE_STATUSES), 'open'), ...paging }),
  output: adminPremiumInvoice,
  paged: true,
});

export const markInvoicePaid = defineCall({
  method: 'PUT',
  path: '/api/admin/invoices/:id/payment',
  summary: "Mark an invoice as paid, which adds a month to the salon's Premium, once",
  access: ['admin'],
  changes: ['admin', 'premium', 'salons'],
  params: byId,
  output: premiumInvoice,
});

export const grantTrial = defineCall({
  method: 'PUT',
  path: '/api/admin/salons/:id/trial',
  summary: 'Give a salon Premium to the end of the day that many days from today, unless it has longer',
  access: ['admin'],
  changes: ['admin', 'premium', 'salons'],
  params: byId,
  body: z.object({ days: wholeNumber('Days', { min: 1, max: 90 }) }),
  output: z.object({ premium_until: z.string() }),
});
