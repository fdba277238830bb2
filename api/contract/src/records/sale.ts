import * as z from 'zod/mini';
import { TAX_SCHEMES } from '../gst';
import { packageOnBill } from './package';

// Kinds and methods are text and not enums here, so that a released page is ready for one it does not know.

const tax = { taxable_paise: z.int(), cgst_paise: z.int(), sgst_paise: z.int() };

const taxedLine = {
  id: z.int(),
  name: z.string(),
  quantity: z.int(),
  /** After every discount, tax included. */
  total: z.int(),
  /** Per cent. Null when the document charges no tax on the line; its whole total then counts as taxable. */
  gst_rate: z.nullable(z.int()),
  /** The HSN or SAC. */
  tax_code: z.nullable(z.string()),
  ...tax,
};

const saleLine = z.object({
  ...taxedLine,
  /** `service`, `product`, `gift_card`, `package` (sittings or a membership), `wallet`, or `fee` for a kept advance. */
  kind: z.string(),
  appointment_id: z.nullable(z.int()),
  service_id: z.nullable(z.int()),
  product_id: z.nullable(z.int()),
  /** The client's package that the line sold. */
  client_package_id: z.nullable(z.int()),
  /** `sittings` or `membership`, when that is where its discount came from. */
  cover: z.nullable(z.string()),
  staff_id: z.nullable(z.int()),
  staff_name: z.nullable(z.string()),
  /** Who shared the service. */
  second_staff_name: z.nullable(z.string()),
  /** Of one, before any discount. */
  price: z.int(),
  /** The line's own, apart from its share of the bill's. */
  discount: z.int(),
  /** The rupees, and the pieces returned to stock, of its refunds so far. */
  refunded: z.int(),
  returned: z.int(),
});
export type SaleLine = z.output<typeof saleLine>;

const tender = z.object({
  /** `advance`, `payment`, `due_payment`, `gift_card_sale`, `package_sale`, `wallet_sale`, `tip` or `refund`. */
  kind: z.string(),
  /** `cash`, `card`, `upi`, `gift_card`, `wallet` (without its bonus) or `unrecorded`. */
  method: z.string(),
  /** Negative for a refund, and for what an undo or a correction took back. */
  amount: z.int(),
});
export type Tender = z.output<typeof tender>;

const salePayment = z.extend(tender, {
  id: z.int(),
  /** Whose tip it is. */
  staff_name: z.nullable(z.string()),
  /** It is half of a correction of another payment's method. */
  corrects_id: z.nullable(z.int()),
  /** It still stands, in money, so `correctPayment` can change its method. */
  can_correct: z.boolean(),
  created_at: z.string(),
});
export type SalePayment = z.output<typeof salePayment>;

export const creditNote = z.object({
  id: z.int(),
  sale_id: z.int(),
  /** `GHC/26-27/00001`, or `C/1` against a receipt. */
  number: z.string(),
  sale_number: z.string(),
  issued_at: z.string(),
  reason: z.nullable(z.string()),
  /** Its amounts are positive. `quantity` is what went back into stock. */
  lines: z.array(z.object({ ...taxedLine, line_id: z.int() })),
  total: z.int(),
  ...tax,
  /** Where the total went: `due` (cancelled), `written_off`, a money method, `gift_card` or `wallet`. */
  returned: z.array(z.object({ method: z.string(), amount: z.int() })),
  /** Referral credit that went back beside the total. */
  credit: z.int(),
});
export type CreditNote = z.output<typeof creditNote>;

const issuer = z.object({
  name: z.string(),
  address: z.string(),
  phone: z.string(),
  gstin: z.optional(z.string()),
  legal_name: z.optional(z.string()),
});
export type Issuer = z.output<typeof issuer>;

const buyer = z.object({
  name: z.nullable(z.string()),
  gstin: z.nullable(z.string()),
  address: z.nullable(z.string()),
});
export type Buyer = z.output<typeof buyer>;

/** What is printed, and what its client may see. */
export const saleDocument = z.object({
  id: z.int(),
  /** `GH/26-27/00001`, or `41` for a receipt. Empty for a demo's visit that was completed without one. */
  number: z.string(),
  scheme: z.enum(TAX_SCHEMES),
  issued_at: z.string(),
  voided_at: z.nullable(z.string()),
  /** The salon as it was then. */
  issuer,
  client_name: z.nullable(z.string()),
  /** A business that asked for the invoice in its name. */
  buyer: z.nullable(buyer),
  lines: z.array(saleLine),
  /** `total` is the lines after their own discounts, less these three. `bonus` is a wallet's. */
  discount: z.int(),
  credit: z.int(),
  bonus: z.int(),
  total: z.int(),
  ...tax,
  /** How it was paid when it was issued, with advances and tips. */
  tenders: z.array(tender),
  /** What was left to pay when it was issued, and what is now. */
  due_at_issue: z.int(),
  due: z.int(),
  written_off: z.int(),
  /** Everything that has moved for it, advances included, oldest first. */
  payments: z.array(salePayment),
  credit_notes: z.array(creditNote),
  packages: z.array(packageOnBill),
  /** The cards that it sold. The code is null wherever anyone but the salon reads it. */
  gift_cards: z.array(z.object({ id: z.int(), code: z.nullable(z.string()), expires_at: z.string() })),
});
export type SaleDocument = z.output<typeof saleDocument>;

export const sale = z.extend(saleDocument, {
  salon_id: z.int(),
  client_id: z.nullable(z.int()),
  client_phone: z.nullable(z.string()),
  appointment_ids: z.array(z.int()),
  sold_by: z.nullable(z.string()),
  /** Earlier dues that were collected with it. They count under their own sales. */
  dues_paid: z.int(),
  /** What a refund can still give back in money, to gift cards and to wallets. It cancels `due` first. */
  refundable: z.object({ money: z.int(), gift_card: z.int(), wallet: z.int() }),
  /** It was issued today, stands, and has no refund. */
  can_void: z.boolean(),
});
export type Sale = z.output<typeof sale>;

export const saleSummary = z.object({
  id: z.int(),
  number: z.string(),
  issued_at: z.string(),
  void: z.boolean(),
  client_id: z.nullable(z.int()),
  client_name: z.nullable(z.string()),
  /** The names of its lines. */
  items: z.array(z.string()),
  total: z.int(),
  refunded: z.int(),
  due: z.int(),
  /** The ways in which it stands paid. */
  methods: z.array(z.string()),
});
export type SaleSummary = z.output<typeof saleSummary>;
