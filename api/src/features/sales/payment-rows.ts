import type { Movement, ReceiptContent } from '@nikhaar/contract';
import { RecordModel } from '../../platform/db/base-model';

/** A payment on a visit. Rows are only ever added: a mistake is put right by a negative one. */
export class PaymentRow extends RecordModel {
  static override tableName = 'payments';

  declare salon_id: number;
  declare appointment_id: number;
  declare gift_card_id: number | null;
  /** The receipt that stood when it was recorded. An advance has none. */
  declare receipt_id: number | null;
  declare kind: Movement['kind'];
  declare method: Movement['method'];
  declare amount: number;
  declare taken_by: number;
}

export class ReceiptRow extends RecordModel {
  static override tableName = 'receipts';
  static override jsonAttributes = ['content'];

  declare salon_id: number;
  declare appointment_id: number;
  declare number: number;
  declare discount: number;
  declare total: number;
  /** Set once the visit is renamed. Until then the receipt has the visit's name. */
  declare client_name: string | null;
  declare content: ReceiptContent;
}
