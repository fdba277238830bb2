import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, oneOf, paging, wholeNumber } from '../fields';
import { gstStates } from '../gstin';

export const PREMIUM_INVOICE_STATUSES = ['open', 'paid', 'trial', 'withdrawn'] as const;

const premiumTaxInvoice = z.object({
  /** `PRM/26-27/00001` */
  number: z.string(),
  issued_at: z.string(),
  supplier: z.object({ name: z.string(), address: z.string(), gstin: z.string() }),
  buyer: z.object({ name: z.string(), address: z.string(), gstin: z.nullable(z.string()) }),
  place_of_supply: z.string(),
  sac: z.string(),
  gst_rate: z.int(),
  taxable_paise: z.int(),
  cgst_paise: z.int(),
  sgst_paise: z.int(),
  igst_paise: z.int(),
});
export type PremiumTaxInvoice = z.output<typeof premiumTaxInvoice>;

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
  /** The state that the owner named, which places the supply when the salon has no GSTIN. */
  state_code: z.nullable(z.string()),
  /** Issued when it is paid, if the operator has a GSTIN. It never changes. */
  tax_invoice: z.nullable(premiumTaxInvoice),
});
export type PremiumInvoice = z.output<typeof premiumInvoice>;

const billing = z.object({
  premium: z.boolean(),
  /** When Premium ends, or last ended. */
  premium_until: z.nullable(z.string()),
  /** Null when the operator has not set one. */
  operator_upi_id: z.nullable(z.string()),
  /** The operator issues tax invoices. */
  charges_gst: z.boolean(),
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
  summary:
    'The open invoice for a month of Premium, issued if there is none. `state` is kept for later invoices',
  access: ['salon_owner'],
  changes: ['premium'],
  params: byId,
  query: z.object({
    state: z.optional(
      z.enum(
        gstStates().map(([code]) => code),
        "State must be a state's two-digit GST code",
      ),
    ),
  }),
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
