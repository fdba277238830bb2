import type {
  BookHeading,
  Buyer,
  CreditNote,
  Day,
  Issuer,
  PackageOnBill,
  TaxScheme,
  Tender,
} from '@nikhaar/contract';
import { RecordModel } from '../../platform/db/base-model';

/** A bill as it was issued. Later only its void, its link and whose it is are ever written. */
export class SaleRow extends RecordModel {
  static override tableName = 'sales';
  static override jsonAttributes = ['issuer', 'buyer', 'tenders', 'packages'];

  declare salon_id: number;
  declare client_id: number | null;
  declare client_name: string | null;
  declare scheme: TaxScheme;
  declare series: string;
  /** Null for a demo's visit that an earlier release completed without a receipt. */
  declare serial: number | null;
  declare number: string;
  declare gstin: string | null;
  declare issuer: Issuer;
  declare buyer: Buyer | null;
  declare tenders: Tender[];
  declare discount: number;
  declare credit: number;
  /** The part of a wallet's payment that nobody had paid for. */
  declare bonus: number;
  declare packages: PackageOnBill[] | null;
  declare total: number;
  /** At its issue. What is due now is the sum of its `due_entries`. */
  declare due: number;
  declare dues_paid: number;
  /** The day under which reports count it: its first visit's, or else its own. */
  declare work_day: Day;
  declare sold_by: number | null;
  declare voided_at: number | null;
  declare voided_by: number | null;
  declare link_token: string | null;
}

/** A refund or a void adds a negative copy of a line, at the same `position`, so any sum over lines is net. */
export class SaleLineRow extends RecordModel {
  static override tableName = 'sale_lines';

  declare salon_id: number;
  declare sale_id: number;
  declare entry: 'sale' | 'refund' | 'void';
  declare position: number;
  declare credit_note_id: number | null;
  declare kind: 'service' | 'product' | 'gift_card' | 'package' | 'wallet' | 'fee';
  declare appointment_id: number | null;
  declare service_id: number | null;
  declare product_id: number | null;
  declare gift_card_id: number | null;
  /** The package that it sold. */
  declare client_package_id: number | null;
  /** Where its discount came from, if not from the desk. */
  declare cover: 'sittings' | 'membership' | null;
  /** What had been paid for the sittings that covered it, before GST. */
  declare sitting_paise: number;
  declare staff_id: number | null;
  declare staff_name: string | null;
  /** Who shared a service, and the per cent of it that is theirs. */
  declare second_staff_id: number | null;
  declare second_staff_name: string | null;
  declare second_share: number | null;
  declare name: string;
  /** In a refund, minus the pieces that went back into stock. */
  declare quantity: number;
  declare price: number;
  declare discount: number;
  declare credit: number;
  declare total: number;
  declare gst_rate: number | null;
  declare tax_code: string | null;
  /** The state's half is the same. */
  declare cgst_paise: number;
}

export class CreditNoteRow extends RecordModel {
  static override tableName = 'credit_notes';
  static override jsonAttributes = ['returned'];

  declare salon_id: number;
  declare sale_id: number;
  declare series: string;
  declare serial: number;
  declare number: string;
  declare total: number;
  declare returned: CreditNote['returned'];
  declare reason: string | null;
  declare given_by: number;
}

/** One movement of money. Rows are only ever added: a mistake is put right by a negative one. */
export class PaymentRow extends RecordModel {
  static override tableName = 'payments';
  static override booleanAttributes = ['reversal'];

  declare salon_id: number;
  declare kind: Exclude<BookHeading, 'correction'>;
  declare method: 'cash' | 'card' | 'upi' | 'bank' | 'gift_card' | 'wallet' | 'unrecorded';
  /** Negative when money goes out. */
  declare amount: number;
  /** An advance, and a refund of one, have only their visit. A sale's payments also have its first visit. */
  declare appointment_id: number | null;
  declare sale_id: number | null;
  declare credit_note_id: number | null;
  declare gift_card_id: number | null;
  /** The wallet that paid, or the imported balance that was refunded. */
  declare client_package_id: number | null;
  /** Who paid a due. */
  declare client_id: number | null;
  declare staff_id: number | null;
  declare corrects_id: number | null;
  /** It takes another payment back. */
  declare reversal: boolean;
  declare category: string | null;
  declare note: string | null;
  /** The payment service that moved it, if one did. */
  declare gateway: string | null;
  declare taken_by: number;
}

/** What a client owes is the sum of these. */
export class DueEntryRow extends RecordModel {
  static override tableName = 'due_entries';

  declare salon_id: number;
  declare client_id: number;
  declare sale_id: number | null;
  declare kind: 'raised' | 'opening' | 'paid' | 'written_off' | 'refunded';
  declare amount: number;
  declare note: string | null;
  declare made_by: number;
}

/** A row's own columns, without the model's methods. */
export type Columns<Row> = Omit<Row, keyof RecordModel>;
