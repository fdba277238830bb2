import type { Payday } from '@nikhaar/contract';
import { RecordModel } from '../../platform/db/base-model';

/** What one member earned on one sale line. Rows are only ever added, and a refund's or a void's are negative. */
export class CommissionRow extends RecordModel {
  static override tableName = 'commission_entries';

  declare salon_id: number;
  declare staff_id: number;
  declare line_id: number;
  /** The month in which a service was sold, whose target it counts towards. A product has none. */
  declare target_month: string | null;
  /** The per cent of the line that is the member's, and what that comes to before GST. */
  declare share: number;
  declare base_paise: number;
  /** Rates are in hundredths of a per cent. */
  declare rate: number;
  /** The part of `base_paise` that earns `above_rate` instead. */
  declare above_paise: number;
  declare above_rate: number;
  declare amount_paise: number;
}

/** A member's month that is locked. It holds what the ledgers cannot say again later. */
export class PaidMonthRow extends RecordModel {
  static override tableName = 'paid_months';

  declare salon_id: number;
  declare staff_id: number;
  declare month: string;
  /** The month's commission and payments with higher ids came after it was paid. */
  declare last_entry_id: number;
  declare last_payment_id: number;
  declare salary: number;
  declare tips_owed: number;
  /** What its earnings did not cover, and the month that this comes off. */
  declare carried: number;
  declare carried_to: string;
  declare method: Payday['method'];
  /** The entry that handed out `tips_owed`. */
  declare tip_payment_id: number | null;
  declare paid_by: number;
}
