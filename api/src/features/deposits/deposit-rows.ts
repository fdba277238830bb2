import type { DepositRules, MoneyMethod } from '@nikhaar/contract';
import { RecordModel } from '../../platform/db/base-model';

export class DepositRulesRow extends RecordModel {
  static override tableName = 'deposit_rules';
  static override jsonAttributes = ['rules'];

  declare salon_id: number;
  declare rules: DepositRules;
}

export class RazorpayKeysRow extends RecordModel {
  static override tableName = 'razorpay_keys';

  declare salon_id: number;
  declare key_id: string;
  /** The key secret and the webhook secret, encrypted. */
  declare sealed: string;
  declare heard_at: number | null;
}

/** What a customer was asked to pay. Each visit that shares it names it, and holds its own part of the amount. */
export class DepositRow extends RecordModel {
  static override tableName = 'deposits';
  static override booleanAttributes = ['by_gateway'];

  declare salon_id: number;
  declare customer_id: number;
  /** The UPI payment's note, and the payment link's `reference_id`. */
  declare code: string;
  declare token: string | null;
  declare amount: number;
  declare status: 'awaited' | 'claimed' | 'paid' | 'lapsed' | 'waived';
  /** Set only while it is awaited. */
  declare due_at: number | null;
  /** The ways to pay that the salon had when it was asked. */
  declare upi_id: string | null;
  declare by_gateway: boolean;
  declare link_asked_at: number | null;
  declare link_id: string | null;
  declare link_url: string | null;
  /** When Razorpay is next asked about its link. Null when no link can be paid any more. */
  declare check_at: number | null;
}

/** Money that arrived for a deposit, or is said to have. */
export class DepositPaymentRow extends RecordModel {
  static override tableName = 'deposit_payments';
  static override booleanAttributes = ['by_gateway'];

  declare salon_id: number;
  declare deposit_id: number;
  declare by_gateway: boolean;
  /** A UPI reference or Razorpay's payment id. For a link that could not be checked, the deposit's code. */
  declare reference: string;
  declare method: MoneyMethod;
  declare amount: number;
  declare status: 'claimed' | 'received' | 'rejected';
}

/** Money that belongs to no visit any more, on its way back. */
export class DepositRefundRow extends RecordModel {
  static override tableName = 'deposit_refunds';

  declare salon_id: number;
  declare deposit_id: number;
  declare deposit_payment_id: number;
  /** Its idempotency key and its `receipt` at Razorpay. */
  declare code: string;
  declare amount: number;
  declare reason: 'cancelled' | 'late' | 'extra';
  /** `sending` is with Razorpay, and already out of the day book. `listed` waits for the desk, and is still in it. */
  declare status: 'sending' | 'listed' | 'done';
  declare gateway_id: string | null;
  declare failure: string | null;
  declare check_at: number | null;
}
