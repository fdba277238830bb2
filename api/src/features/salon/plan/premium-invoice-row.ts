import type { PremiumInvoice } from '@nikhaar/contract';
import { RecordModel } from '../../../platform/db/base-model';

export class PremiumInvoiceRow extends RecordModel {
  static override tableName = 'invoices';
  static override jsonAttributes = ['tax_invoice'];

  declare salon_id: number;
  declare status: PremiumInvoice['status'];
  declare amount: number;
  declare period_starts_at: number | null;
  declare period_ends_at: number | null;
  declare paid_at: number | null;
  declare state_code: string | null;
  declare tax_invoice: PremiumInvoice['tax_invoice'];

  // Selected by the admin's list.
  declare salon_name: string;
}
