import { RecordModel } from '../../../platform/db/base-model';

export class GiftCardRow extends RecordModel {
  static override tableName = 'gift_cards';

  declare salon_id: number;
  /** Without its hyphens. */
  declare code: string;
  /** An imported card's earlier code, as it was written and as `readCode` gives it. */
  declare old_code: string | null;
  declare old_code_key: string | null;
  declare amount: number;
  declare balance: number;
  declare expires_at: number;
  declare recipient: string | null;
  declare recipient_key: string | null;
  declare holder_id: number | null;
  declare voided_at: number | null;

  // Selected by `cardsWithSalon`.
  declare salon_name: string;
}

/** One movement of a card's balance, which is always the sum of these. */
export class GiftCardEntryRow extends RecordModel {
  static override tableName = 'gift_card_entries';

  declare gift_card_id: number;
  declare kind: 'sale' | 'opening' | 'redemption' | 'refund' | 'void';
  declare appointment_id: number | null;
  declare sale_id: number | null;
  declare amount: number;
}
