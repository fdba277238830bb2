import type { PremiumInvoice } from '@nikhaar/contract';
import { RecordModel } from '../../../platform/db/base-model';

export class PremiumInvoiceRow extends RecordModel {
  static override tableName = 'invoices';

  declare salon_id: number;
  declare status: PremiumInvoice['status'];
  declare amount: number;
  declare period_starts_at: number | null;
  declare period_ends_at: number | null;
  declare paid_at: number | null;

  // Selected by the admin's list.
  declare salon_name: string;
}
