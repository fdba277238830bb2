import { RecordModel } from '../../../platform/db/base-model';

/** One movement of a customer's referral credit at a salon. */
export class CreditEntryRow extends RecordModel {
  static override tableName = 'credit_entries';

  declare user_id: number;
  declare salon_id: number;
  /** On a reward, the referred friend whose first visit earned it. Their own reward names themselves. */
  declare friend_id: number | null;
  declare appointment_id: number;
  declare amount: number;

  // Selected by `listSalonReferrals`.
  declare friend_name: string;
  declare referrer_name: string;
}
